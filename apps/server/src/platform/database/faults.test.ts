import { expect, it, onTestFinished, vi } from 'vitest';
import { useServer } from '../../testing/server.ts';
import type { Queries } from './direct.ts';
import { Pool, hasCode, isDatabaseAway } from './faults.ts';

const server = useServer();

type Work = (queries: Queries) => Promise<unknown>;

const WAYS: Record<string, (work: Work) => Promise<unknown>> = {
  'the driver': (work) => work(server.services.direct),
  "the driver's transaction": (work) => server.services.direct.transaction([], work),
  Prisma: (work) => work(server.services.database),
  "Prisma's transaction": (work) => server.services.database.$transaction(work),
};
const errorOf = (way: string, work: Work) => WAYS[way](work).catch((error: unknown) => error);

it.each(Object.keys(WAYS))('knows an error from %s by its code, whatever it says', async (way) => {
  const misleading = await errorOf(way, (queries) => queries.$queryRaw`SELECT 'deadlock timeout'::int`);
  expect([hasCode(misleading, ['22P02']), isDatabaseAway(misleading)]).toEqual([true, false]);
  const full = await errorOf(
    way,
    (queries) => queries.$executeRaw`DO 'BEGIN RAISE ''Voll'' USING ERRCODE = ''53100''; END'`,
  );
  expect(isDatabaseAway(full)).toBe(true);
});

it("gives a code to the driver's own errors", async () => {
  const pool = new Pool({});
  await pool.end();
  for (const asked of [pool.connect(), pool.query('SELECT')]) await expect(asked).rejects.toSatisfy(isDatabaseAway);
});

it.runIf(process.env.TEST_DATABASE_URL).each(Object.keys(WAYS))('gives up on a silent server in %s', async (way) => {
  server.services.jobs.stop();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let sent: () => void;
  const sleeping = new Promise<void>((resolve) => (sent = resolve));
  server.services.pool.once('acquire', (client) => client.once('notice', () => sent()));
  const error = errorOf(
    way,
    (queries) => queries.$executeRaw`DO 'BEGIN RAISE NOTICE ''Asleep''; PERFORM pg_sleep(600); END'`,
  );
  await sleeping;
  vi.advanceTimersByTime(15_000);
  expect(await error).toSatisfy(isDatabaseAway);
});
