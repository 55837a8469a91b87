import {
  type Game,
  type Progress,
  type SeenEntry,
  VARIANTS,
  applySeen,
  keepsRank,
  progressOf,
  startGame,
  unwrap,
} from '@spinneret/engine';
import type { AnswerOf, GameStatus, HeldLog, Snapshot } from '@spinneret/protocol';

/** A game as the server has it, without the actions that are pending. */
export interface Confirmed {
  readonly snapshot: Snapshot;
  /** What its log leads to. Null if the cards may not be seen. */
  readonly game: Game | null;
  /** Whether it was read from storage, where it may have been damaged. */
  readonly stored: boolean;
}

/** Throws if the log cannot be played. */
export function replay(snapshot: Snapshot, stored: boolean): Confirmed {
  const { log } = snapshot;
  const opening = log && startGame(VARIANTS[snapshot.game.variant], log.opening);
  const game = opening && log.entries.reduce((sofar, entry) => unwrap(applySeen(sofar, entry)), opening);
  return { snapshot, game, stored };
}

/** The log that the server need not send again. */
export function heldOf(confirmed: Confirmed | null): HeldLog | null {
  const entries = confirmed?.stored ? undefined : confirmed?.snapshot.log?.entries;
  return entries ? { seq: entries.length, at: entries.at(-1)?.at ?? 0 } : null;
}

/** `held` is what the client had when it asked. */
export function afterFollowing(
  held: Confirmed | null,
  { unchanged, ...snapshot }: AnswerOf<'follow'> & Snapshot,
): Confirmed {
  if (!unchanged || !held) return replay(snapshot, false);
  return { ...held, snapshot: { ...snapshot, log: held.snapshot.log } };
}

/** Null if the entry is not the next, or does not fit. */
export function withEntry({ snapshot, game, stored }: Confirmed, seq: number, entry: SeenEntry): Confirmed | null {
  const next = game && seq === game.seq + 1 && applySeen(game, entry);
  if (!next || !next.ok || !snapshot.log) return null;
  const { status, undos } = next.value;
  const entries = [...snapshot.log.entries, entry];
  const progress = progressOf(next.value);
  const duration = entry.at - (entries[0]?.at ?? 0);
  const ranked = snapshot.game.ranked && keepsRank(next.value);
  const details = { ...snapshot.game, seq, status, undos, progress, score: progress.score, duration, ranked };
  return { snapshot: { ...snapshot, game: details, log: { ...snapshot.log, entries } }, game: next.value, stored };
}

export function withProgress(confirmed: Confirmed, seq: number, status: GameStatus, progress: Progress): Confirmed {
  const { snapshot } = confirmed;
  const game = { ...snapshot.game, seq, status, progress, score: progress.score };
  return { ...confirmed, snapshot: { ...snapshot, game } };
}
