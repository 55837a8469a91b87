import { addEntrants } from '../core/contests/entrants.ts';
import { randomId } from '../platform/random.ts';
import type { TestServer } from './server.ts';

/** Seats this many more players, who do nothing, far faster than they could join. */
export async function fillRace(server: TestServer, { id }: { id: string }, count: number) {
  const { database } = server.services;
  const data = Array.from({ length: count }, () => ({
    id: randomId(),
    name: 'Extra',
    createdAt: new Date(server.now),
  }));
  await database.player.createMany({ data });
  await addEntrants(
    database,
    id,
    data.map((player) => ({ playerId: player.id })),
    server.now,
  );
}
