import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { QUICK_START, createTestDatabase } from '../../server/src/testing/database.ts';
import { COMMAND, run } from './testing/command.ts';

async function serve(environment: object) {
  const child = spawn(process.execPath, [QUICK_START, COMMAND, 'serve', '--port', '0'], {
    env: { ...process.env, ...environment, SOLVE_AHEAD: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = await once(createInterface(child.stdout), 'line');
  const [url] = /http:\S+/.exec(line);
  return {
    url,
    child,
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

it('answers a request in hand at SIGTERM, and exits cleanly though its sender would keep the connection', async () => {
  const { environment, remove } = await createTestDatabase();
  onTestFinished(remove);
  const { url, stop } = await serve(environment);
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const held = request(`${url}/api/v1/players`, { method: 'POST', agent, headers: { expect: '100-continue' } });
  await once(held, 'continue');

  const exited = stop('SIGTERM');
  const knock = async () => {
    const socket = connect(Number(new URL(url).port), '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  };
  await expect.poll(() => knock().catch(({ code }) => code)).toBe('ECONNREFUSED');
  const [response] = await once(held.end('{}'), 'response');
  expect([response.resume().statusCode, await exited]).toEqual([200, 0]);
});

it('keeps its data folder while it is suspended, as by Ctrl+Z', async () => {
  const { environment, remove } = await createTestDatabase('');
  onTestFinished(remove);
  const { child, call, stop } = await serve(environment);
  child.kill('SIGSTOP');
  const { status, stderr } = run(['player', 'find', 'Ada', '--data-dir', environment.DATA_DIR]);
  child.kill('SIGCONT');
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/in use by another Spinneret/) });
  expect(await call('/players', '', { name: 'Ada' })).toMatchObject({ name: 'Ada' });
  expect(await stop('SIGTERM')).toBe(0);
});

it('stops at a bad setting with one sentence', () => {
  const { status, stderr } = spawnSync(process.execPath, [COMMAND, 'serve', '--port', '99999'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, 'The setting PORT must be a whole number from 0 to 65535.\n']);
});
