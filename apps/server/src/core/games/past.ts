import { type Action, type Game, type GameRecord, replayRecord } from '@spinneret/engine';
import { MAX_ACTIONS, fitsActionLimit } from '@spinneret/protocol';
import { Failure, valid } from '../../platform/failure.ts';
import { giveWay } from '../../platform/lanes.ts';
import type { Limits } from '../../platform/limits.ts';
import { SLICE } from './logs.ts';
import { type Head, headOf } from './rows.ts';

/** Actions that were taken elsewhere, each with its time since the game began, and the head that they lead to. */
export interface Past {
  readonly log: readonly { action: Action; at: number }[];
  readonly head: Head;
}

type Start = Pick<GameRecord, 'variant' | 'start'>;

/** The rest of a game counts as this many actions. */
const GAME_COST = 100;

/** Checks the actions. It may take a while, so call it before a transaction: the embedded database runs one at a time. */
export async function replayPast({ variant, start }: Start, log: Past['log']): Promise<Past> {
  const actions = log.map(({ action }) => action);
  if (!fitsActionLimit(actions)) throw new Failure('too_large', 'error.tooManyActions', { most: MAX_ACTIONS });
  let game: Game | undefined;
  do {
    if (game) await giveWay();
    const done = game?.seq ?? 0;
    const slice = { variant, start, actions: actions.slice(done, done + SLICE) };
    game = valid(replayRecord(slice, undefined, game), 'illegal_action');
  } while (game.seq < actions.length);
  return { log, head: headOf(game) };
}

/** For a copy, an import or an upload, which its address pays for. */
export async function bringPast(limits: Limits, address: string, start: Start, log: Past['log']): Promise<Past> {
  await limits.spend('stored', address, GAME_COST + log.length);
  return replayPast(start, log);
}

/** For actions whose times are not known. */
export function untimed(actions: readonly Action[]): Past['log'] {
  return actions.map((action) => ({ action, at: 0 }));
}
