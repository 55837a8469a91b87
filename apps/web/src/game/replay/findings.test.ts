import { type Game, VARIANTS, replayRecord, unwrap } from '@spinneret/engine';
import type { Verdict } from '@spinneret/solver';
import { expect, test } from 'vitest';
import { BLUNDER, ENDGAME } from '../../testing/endgames.ts';
import { stretchesOf, summarise } from './findings.ts';

const record = { variant: VARIANTS.spiderette, start: ENDGAME.start, actions: BLUNDER };
const games: Game[] = [];
games.push(unwrap(replayRecord(record, (before) => games.push(before))));

test.each([
  ['winnable winnable lost lost', 2, 'Move 2 lost the game. 2 of hearts, column 1 to 2.'],
  ['winnable winnable unknown lost', null, 'Still winnable after move 1, and lost by move 3.'],
  ['winnable unknown unknown unknown', null, 'Winnable at the start; unknown from there.'],
  ['unknown unknown lost lost', null, 'Lost by move 2; unknown before that.'],
  ['unknown unknown unknown unknown', null, 'The solver could not tell whether it could be won.'],
  ['winnable lost winnable winnable', null, 'It could still be won when it ended.'],
  ['lost lost lost lost', null, 'This deal could not be won.'],
])('a review of %s claims no more than it proved', (written, losingSeq, sentence) => {
  expect(summarise({ verdicts: written.split(' ') as Verdict[], losingSeq, wins: [] }, games)).toBe(sentence);
});

test('neighbours with one verdict make one stretch', () => {
  expect(stretchesOf(['winnable', 'winnable', 'lost', 'winnable'])).toEqual([
    { verdict: 'winnable', from: 0, to: 1 },
    { verdict: 'lost', from: 2, to: 2 },
    { verdict: 'winnable', from: 3, to: 3 },
  ]);
});
