import { beforeAll, expect, it, vi } from 'vitest';
import { useServer } from '../testing/server.ts';
import { type JobKind, Jobs, addingJobs } from './jobs.ts';
import { DAY, MINUTE } from './time.ts';

const server = useServer();
beforeAll(() => server.services.jobs.stop());

const add = (kind: string, keys: string[], dueAt = server.now) =>
  server.services.direct.$executeRaw(addingJobs(kind, keys, dueAt));

/** A node of its own, which serves one kind of job and notes each that it runs. */
function node(name: string, { run, ...rest }: Partial<JobKind> = {}) {
  const { direct, clock, log } = server.services;
  const [jobs, ran] = [new Jobs(direct, clock, log), []];
  jobs.define(name, { batch: 10, ...rest, run: async (key) => (ran.push(key), run?.(key)) });
  return async (after = 0) => {
    server.now += after;
    await jobs.runDue();
    return ran.splice(0);
  };
}

it('runs a job when it is due, the oldest first, at the earliest time that was asked', async () => {
  const pass = node('timed', { batch: 2 });
  for (const [key, wait] of Object.entries({ c: 3, b: 2, a: 1, d: DAY })) await add('timed', [key], server.now + wait);
  await add('timed', ['a', 'a'], server.now + DAY);
  expect([await pass(), await pass(3), await pass(), await pass()]).toEqual([[], ['a', 'b'], ['c'], []]);
});

it('gives each job to one node', async () => {
  const keys = [...'abcdefgh'];
  await add('shared', keys);
  const ran = await Promise.all([1, 2, 3].map(() => node('shared', { batch: 3 })()));
  expect(ran.flat().sort()).toEqual(keys);
});

it('logs a failure, sets it aside for longer each time, and goes on', async () => {
  const logged = vi.spyOn(server.services.log, 'error').mockImplementation(() => undefined);
  const pass = node('failing', { batch: 1, run: async (key) => key === 'bad' && Promise.reject(new Error('A fault')) });
  await add('failing', ['bad'], server.now - 1);
  await add('failing', ['good']);
  expect([await pass(), await pass(), await pass(MINUTE - 1)]).toEqual([['bad'], ['good'], []]);
  expect(logged.mock.calls).toMatchObject([[{ job: { kind: 'failing', key: 'bad' } }, 'Unexpected fault']]);
  expect([await pass(1), await pass(MINUTE), await pass(MINUTE)]).toEqual([['bad'], [], ['bad']]);
});

it('runs a job again that was added while it ran, but not on a second node meanwhile', async () => {
  const [other, meanwhile] = [node('nightly'), []];
  const pass = node('nightly', {
    async run(key) {
      await add('nightly', [key], server.now + (meanwhile.length && DAY));
      meanwhile.push(await other());
    },
  });
  await add('nightly', ['backup']);
  expect([await pass(), await pass(), await pass(DAY - 1), await pass(1)].map(String)).toEqual([
    'backup',
    'backup',
    '',
    'backup',
  ]);
  expect(meanwhile).toEqual([[], [], []]);
});

it('finds jobs that nobody adds, and drops those that are stale', async () => {
  await add('found', ['stale']);
  expect(await node('found', { find: async () => ['due'], dropAfter: MINUTE })(MINUTE)).toEqual(['due']);
  expect(await server.services.database.job.count({ where: { kind: 'found' } })).toBe(0);
});
