import type { Game, Progress } from './game.ts';

type Reached = Pick<Progress, 'sets' | 'turned' | 'score'>;

/** What orders games that have not been won: sets, then cards turned, then score. The lowest comes first. */
export function progressKey({ sets, turned, score }: Reached): [number, number, number] {
  return [-sets, -turned, -score];
}

/** Sorts the game that got furthest first. */
export function byProgress(one: Reached, other: Reached): number {
  const others = progressKey(other);
  return progressKey(one).reduce((order, part, index) => order || part - others[index]!, 0);
}

/** Whether a game has any action but its resignation. */
export function hasPlayed({ seq, status }: { seq: number; status: string }): boolean {
  return seq > (status === 'resigned' ? 1 : 0);
}

export function isNoUndoWin({ status, undos }: { status: string; undos: number }): boolean {
  return status === 'won' && undos === 0;
}

/** Whether a ranked game still ranks. A peek shows what no player could know. */
export function keepsRank({ peeked }: Pick<Game, 'peeked'>): boolean {
  return !peeked;
}
