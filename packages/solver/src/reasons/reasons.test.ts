import { type Play, VARIANTS, type VariantId, formatAction, viewOf, viewOfPosition } from '@spinneret/engine';
import { say } from '@spinneret/words/english';
import { expect, it } from 'vitest';
import { DISTINCT_IDS } from '../../../engine/src/testing/games.ts';
import { hint } from '../../../words/src/en/hint.ts';
import { advise } from '../hints/advice.ts';
import { randomNumbers } from '../search/random.ts';
import { isTrueOf } from '../testing/claims.ts';
import { actionsOf, deal, sketch } from '../testing/games.ts';
import { playBy, randomLine } from '../testing/players.ts';
import { courseOf } from './course.ts';
import { explain, reasonOf } from './explain.ts';
import { stretchesOf } from './steps.ts';

it('says only what is true of a line, in games of every kind', () => {
  const said = new Set<string>();
  const untrue: object[] = [];
  const random = randomNumbers(1);
  const starts = [...new Set([...DISTINCT_IDS, 'spider-1'] as const)].map(
    (id) => [id, deal(VARIANTS[id], 'reasons')] as const,
  );
  const ending = sketch('spiderette', { columns: ['#AH KS-8S 7H-2H', 'KH-8H 7S-AS'], rest: 'collected' });
  for (const [id, start] of [...starts, ['spiderette', ending] as const]) {
    const variant = VARIANTS[id];
    playBy(variant, start, (game) => {
      const view = viewOf(game.table);
      const hinted = advise(variant, view, { work: 3000 }).map(({ actions }) => actions);
      const lines = [...hinted.slice(0, 3), randomLine(game, random)].filter((line) => line.length > 0);
      const courses = lines.map((line) => courseOf(variant, view, line));
      for (const course of courses) {
        const { plays } = course;
        const explanations = [[], ...courses.map((rival) => [rival])].map((rivals) => explain(course, rivals));
        const claims = explanations
          .flatMap(({ aim, why }) => [aim, why ?? aim])
          .map((words) => ({ words, made: plays.length, since: 0 }));
        let made = 0;
        for (const step of explanations[0].steps)
          claims.push({ words: step.purpose, since: made, made: (made += step.plays) });
        expect(made).toBe(plays.length < 3 ? 0 : plays.length);
        for (const { words, made, since } of new Map(
          claims.map((claim) => [say(claim.words) + claim.made, claim]),
        ).values()) {
          said.add(words.key);
          if (id === 'spider-1') expect(say(words)).not.toMatch(/suit|spades/);
          const last = stretchesOf(course).find(({ index }) => index === made - 1);
          if (isTrueOf(say(words), variant, view, plays, made, since, last)) continue;
          untrue.push({
            id: variant.id,
            said: say(words),
            view: view.columns.join(' / '),
            line: plays.map(formatAction).join(' '),
          });
        }
      }
      return game.plays < 120 ? hinted[0] : undefined;
    });
  }
  expect(untrue).toEqual([]);
  expect(Object.keys(hint).filter((key) => /\.(why|step)\./.test(key) && !said.has(key))).toEqual([]);
});

function explained(id: VariantId, columns: string[], ...lines: string[]) {
  const view = viewOfPosition(sketch(id, { columns }));
  const [line, ...rivals] = lines.map((text) => courseOf(VARIANTS[id], view, actionsOf(text) as Play[]));
  const explanation = explain(line, rivals);
  return {
    reason: say(reasonOf(explanation)),
    steps: explanation.steps.map((step) => `${step.plays} ${say(step.purpose)}`),
  };
}

it.each([
  [['#5H 8S', '9S', '9H', 'KC', 'KS', 'KH', 'KD'], '0>1:1', '0>2:1', 'It builds in suit: 8 of spades on 9 of spades'],
  [['#5H 8S', '9H', '', 'KC', 'KS', 'KH', 'KD'], '0>1:1', '0>2:1', 'It keeps column 3 empty'],
  [
    ['#5H KS', '#6H 2D', '', 'KC', 'QS', 'KH', 'KD'],
    '0>2:1',
    '1>2:1',
    'It moves the King of spades off the cards that it blocks',
  ],
  [['#5H 8S', '9H', '2C', 'KC', 'KS', 'KH', 'KD'], '0>1:1', 'deal', 'It digs into column 1 before a deal covers it'],
  [
    ['#5H 8S', '9H', '#6H 7D', 'KC', 'KS', 'KH', 'KD'],
    '0>1:1',
    '2>0:1',
    'It leaves a card ready to turn next, in column 3',
  ],
])('tells a line from the next best in %j', (columns, line, rival, why) => {
  expect(explained('spiderette', columns, line, rival).reason).toBe(`Turns a card. ${why}`);
});

it('passes over a rival that is the same moves in another order', () => {
  const columns = ['#5H 8S', '9H', '#6H KC 3D', '4D', '', 'KH', 'KD'];
  const { reason } = explained('spiderette', columns, '2>3:1 0>1:1', '2>4:1 4>3:1 0>1:1', '2>3:1 0>4:1');
  expect(reason).toBe('Turns a card in two moves. It keeps column 5 empty');
});

it('cuts a long plan at what it achieves', () => {
  const columns = ['#5H KS 7D', '3C 8H', '9C', '4C', 'KC', 'KH', 'KD'];
  expect(explained('spiderette', columns, '1>2:1 1>3:1 0>2:1 0>1:1').steps).toEqual([
    '1 Uncover the 3 of clubs in column 2',
    '1 Empty column 2',
    '1 Uncover the King of spades in column 1',
    '1 Turn the card in column 1',
  ]);
});

it('makes one step of the moves that carry a mixed pile', () => {
  const columns = ['#5H 4D 9S 8H 7C', 'TC', '', '', '5C', 'KH', 'KD'];
  expect(explained('spiderette', columns, '0>2:1 0>3:1 0>1:1 3>1:1 2>1:1 0>4:1').steps).toEqual([
    '5 Uncover the 4 of diamonds in column 1',
    '1 Turn the card in column 1',
  ]);
});

it('says that nothing is left to gain only where no other line is known', () => {
  const columns = ['#5H 8S', '9H', '2C', 'KC', 'KS', 'KH', 'KD'];
  expect(explained('spiderette', columns, 'deal').reason).toBe('Nothing more to gain here, so deal');
  expect(explained('spiderette', columns, 'deal', '0>1:1').reason).toBe('Deal now. It mixes no suits');
});
