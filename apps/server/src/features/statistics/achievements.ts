import type { Achievements } from '@spinneret/protocol';
import type { CountedResult } from '../../core/games/history.ts';
import { nextStepAfter } from './next-step.ts';

const NONE: Achievements = { firstWin: null, bestScore: false, bestTime: false, nextStep: null };

/** What a game meant when it ended, among its player's results in order. */
export function achievementsOf(results: readonly CountedResult[], gameId: string): Achievements {
  const index = results.findIndex((result) => result.gameId === gameId);
  const game = results[index];
  if (game?.status !== 'won') return NONE;
  const anyWins = results.slice(0, index).filter(({ status }) => status === 'won');
  const wins = anyWins.filter(({ variant }) => variant === game.variant);
  if (wins.length === 0) return { ...NONE, firstWin: anyWins.length === 0 ? 'ever' : 'variant' };
  return {
    firstWin: null,
    bestScore: wins.every(({ score }) => score < game.score),
    bestTime: wins.every(({ duration }) => duration > game.duration),
    nextStep: nextStepAfter(results.slice(0, index + 1)),
  };
}
