import { expect, it } from 'vitest';
import { useServer } from '../../testing/server.ts';
import { Direct } from './direct.ts';
import { Prisma } from './generated/client.ts';

const server = useServer();

it('reads and writes times and large numbers as Prisma does, in any time zone', async () => {
  const { database, direct } = server.services;
  const [zone, at] = [process.env.TZ, new Date('2030-07-06T12:00:00.120Z')];
  process.env.TZ = 'Pacific/Auckland';
  try {
    for (const queries of [direct, database]) {
      const rows =
        await queries.$queryRaw`SELECT ${at}::timestamp AS at, ${at}::timestamp::text AS text, 9007199254740993 AS large`;
      expect(rows).toEqual([{ at, text: '2030-07-06 12:00:00.12', large: 9007199254740993n }]);
    }
  } finally {
    if (zone === undefined) delete process.env.TZ;
    else process.env.TZ = zone;
  }
});

it('keeps nothing of a transaction that fails, not even its locks', async () => {
  const { direct } = server.services;
  const { id, name } = await server.player();
  const held = `SELECT count(*)::int AS locks FROM pg_locks
    WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
  const failing = direct.transaction([['player', `it's ${id}`]], async (transaction) => {
    await transaction.$executeRaw`UPDATE players SET name = 'Changed' WHERE id = ${id}`;
    expect(await transaction.$queryRaw(Prisma.raw(held))).toEqual([{ locks: 1 }]);
    await transaction.$queryRaw`SELECT 1 / 0`;
  });
  await expect(failing).rejects.toThrow('division by zero');
  expect(await direct.$queryRaw`SELECT name FROM players WHERE id = ${id}`).toEqual([{ name }]);
  expect(await direct.$queryRaw(Prisma.raw(held))).toEqual([{ locks: 0 }]);
});

it('prepares no statement unless it is asked to, so that a pooler works', async () => {
  const count = `SELECT count(*)::int AS prepared FROM pg_prepared_statements WHERE name LIKE 'direct%'`;
  const { direct, pool } = server.services;
  expect(await direct.$queryRaw(Prisma.raw(count))).toEqual([{ prepared: 0 }]);
  expect(await new Direct(pool, true).$queryRaw(Prisma.raw(count))).toEqual([{ prepared: 1 }]);
});
