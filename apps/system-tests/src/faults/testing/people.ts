import { setTimeout } from 'node:timers/promises';
import { ApiError, Connection, type LiveGame, createApi } from '@spinneret/client';
import { type Action, awaitsFaces, parseAction, unwrap } from '@spinneret/engine';
import { onTestFinished } from 'vitest';
import type { Postgres } from '../../processes/postgres.ts';

export const EASY = 'spider-1';

export type Person = ReturnType<typeof visit>;

/** Asks again while the service is away, as a person would. */
export async function patiently<Value>(ask: () => Promise<Value>): Promise<Value> {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError) || !['offline', 'unavailable'].includes(error.code) || tries > 600) throw error;
      await setTimeout(100);
    }
  }
}

/** One tab, which is closed when the test ends. */
export function visit(url: string, token?: string) {
  const connection = new Connection({ url, token });
  onTestFinished(() => connection.close());
  return {
    api: createApi({ url, token }),
    connection,
    async follow(id: string) {
      const live = connection.follow(id);
      await live.until(({ synced }) => synced);
      return live;
    },
  };
}

export async function newPlayer(url: string) {
  const { id, token } = await createApi({ url })('POST /players', { body: {} });
  return { id, token, ...visit(url, token) };
}

export async function newGame(url: string, winnable = false) {
  const player = await newPlayer(url);
  const { id } = await player.api('POST /games', { body: { variant: EASY, winnable } });
  return { player, id, live: await player.follow(id) };
}

export const settled = (live: LiveGame) => live.until(({ pending, synced }) => synced && pending === 0);

/** Takes actions as fast as the cards become known, and waits for the last acknowledgement. */
export async function play(live: LiveGame, actions: string[]) {
  for (const action of actions) {
    await live.until(({ game }) => game && !awaitsFaces(game.table));
    unwrap(live.act(unwrap(parseAction(action))));
  }
  await settled(live);
}

export async function solutionOf(postgres: Postgres, gameId: string): Promise<string[]> {
  const [row] = await postgres.query<{ solution: string }>(
    'SELECT solution FROM games JOIN deals ON deals.id = deal_id WHERE games.id = $1',
    [gameId],
  );
  return row!.solution.split(' ');
}

export const DEAL: Action = { kind: 'deal' };
