interface Seat {
  playerId: string;
  absent: boolean;
}

/**
 * Who hosts a lobby: the first to have joined who is not absent. A host who comes back therefore hosts again.
 * One who has set a start ahead stays the host until then, since nobody is waiting for them.
 */
export function hostOf(seats: readonly Seat[], scheduledAt: number | null, now: number): string {
  const ahead = scheduledAt !== null && now < scheduledAt;
  return (seats.find(({ absent }) => ahead || !absent) ?? seats[0])?.playerId ?? '';
}
