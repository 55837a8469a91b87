import { expect, it } from 'vitest';
import { addingJobs } from '../platform/jobs.ts';
import { DAWDLE, WIN, newGame, play } from '../testing/games.ts';
import { useServer } from '../testing/server.ts';

const server = useServer({ LOG_LEVEL: 'silent' });

it('one game that cannot be read holds up the judging, packing and reviewing of no other', async () => {
  const { database, jobs } = server.services;
  jobs.stop();
  const player = await server.player();
  const long = [...Array(15).fill(DAWDLE).flat(), ...WIN];
  const damaged = await play(player, await newGame(server, player), ...long);
  server.now += 1;
  const whole = await play(player, await newGame(server, player), ...long);
  await database.action.updateMany({ where: { gameId: damaged.id }, data: { action: 'nonsense' } });
  await database.game.updateMany({ data: { fast: null, copied: null } });
  await server.restart();
  server.services.jobs.stop();
  const stored = server.services.database;
  for (const [index, { id }] of [damaged, whole].entries()) {
    for (const kind of ['judge', 'review']) await stored.$executeRaw(addingJobs(kind, [id], server.now - 1 + index));
  }

  await server.runJobs();
  await server.runJobs();
  expect(
    await stored.game.findUnique({ where: { id: whole.id }, include: { packedLog: true, review: true } }),
  ).toMatchObject({
    copied: false,
    packedLog: { gameId: whole.id },
    review: { gameId: whole.id },
  });
  expect(await stored.job.findMany({ orderBy: { kind: 'asc' } })).toMatchObject(
    ['judge', 'pack', 'review', 'weighLuck'].map((kind) => ({ kind, key: damaged.id, attempts: 1 })),
  );
});
