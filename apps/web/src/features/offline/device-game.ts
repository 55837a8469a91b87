import {
  type Action,
  type Difficulty,
  type Game,
  type Position,
  type Progress,
  type RecordNotation,
  VARIANTS,
  type VariantId,
  formatAction,
  isWhollyOpen,
  parseRecord,
  progressOf,
  replayRecord,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import type { ErrorReply } from '@spinneret/protocol';
import { v4 as newKey } from 'uuid';

/** The version of what is stored. A later release converts this format as it reads it; an earlier one leaves it alone. */
export const FORMAT_VERSION = 1;

/** A longer wait between two actions is taken for a clock that has been set right. */
const LONGEST_WAIT = 365 * 24 * 60 * 60 * 1000;

export interface DeviceDeal {
  readonly variant: VariantId;
  readonly start: Position;
  /** A winning line, if the device has proven the deal. */
  readonly solution: string[] | null;
  readonly difficulty?: Difficulty;
}

/** A game as the device stores it. */
export interface DeviceGame {
  readonly form: typeof FORMAT_VERSION;
  readonly key: string;
  readonly record: RecordNotation;
  readonly solution: DeviceDeal['solution'];
  readonly difficulty?: Difficulty;
  readonly undoAllowed: boolean;
  /** By the device's clock, as is `playedAt`. */
  readonly beganAt: number;
  readonly playedAt: number;
  /** For each action, the milliseconds since the game began. */
  readonly times: number[];
  readonly hints: number;
  /** These three follow from the record, and spare a list the replay. */
  readonly status: Game['status'];
  readonly plays: number;
  readonly progress: Progress;
  /** Begun in the middle of another game. It is never sent, or a win could be had again from its last move. */
  readonly practice?: true;
  /** Its id on the server, once it is there. */
  readonly sentAs?: string;
  /** Why the server would not take it. Null once it is to be sent again. */
  readonly refusal?: ErrorReply['error'] | null;
}

function summaryOf(game: Game): Pick<DeviceGame, 'status' | 'plays' | 'progress'> {
  return { status: game.status, plays: game.plays, progress: progressOf(game) };
}

export function newGame(deal: DeviceDeal, undoAllowed: boolean, now: number): DeviceGame {
  const { variant, start, solution, difficulty } = deal;
  return {
    form: FORMAT_VERSION,
    key: newKey(),
    record: { variant, start, actions: [] },
    solution,
    difficulty,
    undoAllowed,
    beganAt: now,
    playedAt: now,
    times: [],
    hints: 0,
    ...summaryOf(startGame(VARIANTS[variant], viewOfPosition(start))),
  };
}

export function practiceFrom(
  { record: whole, solution }: DeviceGame,
  seq: number,
  plays: string[],
  now: number,
): DeviceGame {
  const record = { ...whole, actions: [...whole.actions.slice(0, seq), ...plays] };
  const head = summaryOf(unwrap(replayRecord(unwrap(parseRecord(record)))));
  const dealt = newGame({ ...record, solution }, true, now);
  return { ...dealt, ...head, record, times: record.actions.map(() => 0), practice: true };
}

/** The same deal again. Someone who has studied the whole of it does not start again from 0:00. */
export function restarted({ record, solution, difficulty, undoAllowed, times }: DeviceGame, now: number): DeviceGame {
  const spent = isWhollyOpen(VARIANTS[record.variant]) ? (times.at(-1) ?? 0) : 0;
  return { ...newGame({ ...record, solution, difficulty }, undoAllowed, now), beganAt: now - spent };
}

/** Adds the action that led to `next`. Its time never runs backwards, whatever the clock does. */
export function withAction(stored: DeviceGame, action: Action, next: Game, now: number): DeviceGame {
  const { record, times, beganAt, playedAt } = stored;
  const waited = now > playedAt && now - playedAt < LONGEST_WAIT ? now - playedAt : 0;
  return {
    ...stored,
    ...summaryOf(next),
    record: { ...record, actions: [...record.actions, formatAction(action)] },
    times: [...times, (times.at(-1) ?? playedAt - beganAt) + waited],
    playedAt: now,
  };
}

/** All that two copies of one game hold, or null if they have gone different ways. Of two as long, `newer` counts. */
export function merge(older: DeviceGame, newer: DeviceGame): DeviceGame | null {
  const [behind, ahead] = older.times.length > newer.times.length ? [newer, older] : [older, newer];
  if (behind.record.actions.some((action, index) => action !== ahead.record.actions[index])) return null;
  return { ...behind, ...ahead, hints: Math.max(older.hints, newer.hints) };
}

/** Whether the device need not keep a game any longer. */
export function isDisposable(game: DeviceGame): boolean {
  return ['sent', 'unplayed', 'practice'].includes(uploadStateOf(game));
}

export function withNewKey(game: DeviceGame): DeviceGame {
  return { ...game, key: newKey() };
}

/** Where a game stands with the server. A deal that was only looked at is in no history, so it is never sent. */
export function uploadStateOf(game: DeviceGame): 'playing' | 'waiting' | 'refused' | 'sent' | 'unplayed' | 'practice' {
  if (game.status === 'playing') return 'playing';
  if (game.plays === 0) return 'unplayed';
  if (game.practice) return 'practice';
  if (game.sentAs) return 'sent';
  return game.refusal ? 'refused' : 'waiting';
}

export function pathOf({ key }: Pick<DeviceGame, 'key'>): string {
  return `/offline/${key}`;
}
