import type { Difficulty } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { SECOND } from '../../platform/time.ts';
import { DAWDLE, WIN, newGame, play } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { nextStepAfter } from './next-step.ts';

const server = useServer();

const achievements = (who: Someone, { id }: { id: string }) =>
  who.api('GET /games/:id/achievements', { params: { id } });

async function end(who: Someone, seconds: number, ...actions: string[]) {
  const game = await play(who, await newGame(server, who), actions[0]);
  server.now += seconds * SECOND;
  return play(who, game, ...actions.slice(1));
}

it('names a first win, and then each score or time that beats all before it', async () => {
  const player = await server.player();
  const games = [
    await end(player, 5, WIN[0], 'resign'),
    await end(player, 60, ...DAWDLE, ...WIN),
    await end(player, 90, ...WIN),
    await end(player, 60, ...WIN),
    await end(player, 30, ...DAWDLE, ...WIN),
  ];
  const none = { firstWin: null, bestScore: false, bestTime: false, nextStep: null };
  expect(await Promise.all(games.map((game) => achievements(player, game)))).toEqual([
    none,
    { ...none, firstWin: 'ever' },
    { ...none, bestScore: true },
    none,
    { ...none, bestTime: true },
  ]);
  await expect(achievements(await server.player(), games[1])).rejects.toEqual(refusedWith(403));
  await expect(achievements(player, { id: 'nothing' })).rejects.toEqual(refusedWith(404));
});

describe('the next step', () => {
  /** `w` is a win, `h` a win with many hints, and `l` a loss. */
  const gamesOf = (variant: string, difficulty: Difficulty | null, results: string) =>
    Array.from(results, (result) => ({
      variant,
      difficulty,
      status: result === 'l' ? ('resigned' as const) : ('won' as const),
      hints: result === 'h' ? 156 : 2,
    }));

  it.each([
    ['spider-1', 'easy', { variant: 'spider-1', difficulty: 'medium' }],
    ['spider-1', 'hard', { variant: 'spider-2', difficulty: 'easy' }],
    ['spider-2', null, { variant: 'spider-4', difficulty: 'easy' }],
    ['spiderette', 'medium', { variant: 'spiderette', difficulty: 'hard' }],
    ['spider-4', 'hard', null],
    ['spiderette', null, null],
  ] as const)('after three wins at %s, %s, is %j', (variant, difficulty, step) => {
    expect(nextStepAfter(gamesOf(variant, difficulty, 'wlwlw'))).toEqual(step);
  });

  it.each(['ww', 'wwl', 'wlwllw', 'hhh', 'wwh'])('is not due after %s', (results) => {
    expect(nextStepAfter(gamesOf('spider-1', 'easy', results))).toBeNull();
  });

  it('is offered twice, and then only now and again', () => {
    const wins = Array.from({ length: 25 }, (_, index) => index + 1);
    expect(wins.filter((count) => nextStepAfter(gamesOf('spider-1', 'easy', 'w'.repeat(count))))).toEqual([
      3, 4, 12, 22,
    ]);
  });

  it('is not offered to someone who has tried it', () => {
    expect(nextStepAfter([...gamesOf('spider-2', null, 'l'), ...gamesOf('spider-1', null, 'www')])).toBeNull();
    expect(nextStepAfter([...gamesOf('spider-1', 'hard', 'l'), ...gamesOf('spider-1', 'easy', 'www')])).toBeNull();
  });
});
