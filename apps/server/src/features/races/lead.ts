interface Seat {
  playerId: string;
  absent: boolean;
}

/**
 * Who leads a lobby: the first to have joined who is not absent. A host who comes back therefore leads again.
 * One who has set a start ahead keeps the lead until then, since nobody is waiting for them.
 */
export function leadOf(seats: readonly Seat[], scheduledAt: number | null, now: number): string {
  const ahead = scheduledAt !== null && now < scheduledAt;
  return (seats.find(({ absent }) => ahead || !absent) ?? seats[0])?.playerId ?? '';
}
