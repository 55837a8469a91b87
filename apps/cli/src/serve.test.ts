import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { createTestDatabase } from '../../server/src/testing/database.ts';

const COMMAND = 'dist/spinneret.js';

async function serve(environment: object) {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0'], {
    env: { ...process.env, ...environment, SOLVE_AHEAD: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = await once(createInterface(child.stdout), 'line');
  const [url] = /http:\S+/.exec(line);
  return {
    async call(path: string, token?: string, body?: object) {
      const request = { method: body ? 'POST' : 'GET', headers: { authorization: `Bearer ${token}` } };
      return (await fetch(`${url}/api/v1${path}`, { ...request, body: JSON.stringify(body) })).json();
    },
    async stop(signal: NodeJS.Signals) {
      child.kill(signal);
      return (await once(child, 'exit'))[0];
    },
  };
}

it("keeps a game, its score, a no-undo win and today's daily through kill -9", async () => {
  const { environment, remove } = await createTestDatabase();
  onTestFinished(remove);
  const daily = `/dailies/${new Date().toISOString().slice(0, 10)}/spider-1`;
  const before = await serve(environment);
  const [scout, winner] = [await before.call('/players', '', {}), await before.call('/players', '', {})];
  const scouted = await before.call(`${daily}/games`, scout.token, {});
  await before.call(`/games/${scouted.id}/actions`, scout.token, { seq: 1, action: 'resign' });
  const { solution } = await before.call(`/games/${scouted.id}/solution`, scout.token);
  let game = await before.call(`${daily}/games`, winner.token, {});
  for (const action of solution.actions) {
    game = await before.call(`/games/${game.id}/actions`, winner.token, { seq: game.seq + 1, action });
  }
  await before.stop('SIGKILL');

  const after = await serve(environment);
  expect(await after.call(`/games/${game.id}`, winner.token)).toEqual(game);
  expect((await after.call(`${daily}/leaderboard?noUndo=true`)).entries).toMatchObject([
    { rank: 1, gameId: game.id, status: 'won', score: solution.score, undos: 0 },
  ]);
  expect((await after.call(`${daily}/games`, scout.token, {})).view).toEqual(scouted.view);
  expect(await after.stop('SIGTERM')).toBe(0);
});

it('stops at a bad setting with one sentence', () => {
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, 'serve', '--port', '99999'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, 'The setting PORT must be a whole number from 0 to 65535.\n']);
});
