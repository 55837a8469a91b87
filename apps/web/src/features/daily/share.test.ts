import type { GameSummary } from '@spinneret/protocol';
import { expect, test } from 'vitest';
import { shareText } from './share.ts';

function gameWith(sets: number, rest: Partial<GameSummary>) {
  return {
    variant: 'spiderette',
    score: 812,
    duration: 492_000,
    ranked: true,
    progress: { sets },
    ...rest,
  } as GameSummary;
}

test('a win with no undo is shared in gold, with its rank', () => {
  expect(shareText('2027-03-01', gameWith(4, { status: 'won', undos: 0 }), { rank: 3, players: 1041 }, 'people')).toBe(
    '🕷️ Spinneret daily, 1 Mar 2027\nSpiderette\n🟨🟨🟨🟨\nWon with 812 in 8:12, no undo\n3rd of 1,041 people',
  );
});

test('a win with hints says how many, and is not gold', () => {
  const game = gameWith(4, { status: 'won', undos: 0, hints: 156 });
  expect(shareText('2027-03-01', game, { rank: 1, players: 5 }, 'people').split('\n').slice(2, 5)).toEqual([
    '🟩🟩🟩🟩',
    'Won with 812 in 8:12, no undo',
    '💡 156 hints',
  ]);
});

test('a game that was not won shows how far it got, and says if it is unranked', () => {
  const game = gameWith(1, { status: 'resigned', undos: 0, ranked: false });
  expect(shareText('2027-03-01', game, { rank: null, players: 5 }, 'people').split('\n').slice(2)).toEqual([
    '🟩⬜⬜⬜',
    '1 of 4 sets',
    'Unranked',
  ]);
});

test.each([
  ['everyone', '2nd of 7'],
  ['unaided', '2nd of 7 unaided'],
] as const)('a rank among %s is shared as "%s"', (among, line) => {
  const game = gameWith(4, { status: 'won', undos: 1 });
  expect(shareText('2027-03-01', game, { rank: 2, players: 7 }, among).split('\n').at(-1)).toBe(line);
});
