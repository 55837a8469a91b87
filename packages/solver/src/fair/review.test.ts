import {
  type Action,
  type Game,
  type Move,
  type Play,
  type Position,
  VARIANTS,
  type Variant,
  facesOf,
  formatAction,
  legalPlays,
  progressOf,
  viewOf,
  viewOfPosition,
} from '@spinneret/engine';
import { say } from '@spinneret/words/english';
import { describe, expect, it } from 'vitest';
import { advise } from '../hints/advice.ts';
import { courseOf, endAlike } from '../reasons/course.ts';
import { randomNumbers } from '../search/random.ts';
import { solve } from '../solve.ts';
import { isTrueOf } from '../testing/claims.ts';
import { actionsOf, cards, deal, play, positionAfter, sketch } from '../testing/games.ts';
import { playBy, randomLine } from '../testing/players.ts';
import { accuracyOf } from './accuracy.ts';
import { betterWords } from './mistakes.ts';
import { type FairReview, fairReview, reviewChoices } from './review.ts';
import { judgeTry } from './tries.ts';

const variant = VARIANTS['spider-2'];
const start = deal(variant, 'fair');
const DEAL: Play = { kind: 'deal' };

const hintOf = (game: Game) => advise(game.variant, viewOf(game.table))[0]?.actions;
const review = (actions: Action[], from = start, rules: Variant = variant) =>
  fairReview({ variant: rules, start: from, actions });
const sum = (figures: number[]) => figures.reduce((sofar, figure) => sofar + figure, 0);

function expectSound({ chances, choices, luck }: FairReview, actions: unknown[]) {
  for (const figures of [chances, choices, luck]) expect(figures).toHaveLength(actions.length + 1);
  expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
  expect(Math.max(...choices)).toBe(0);
  expect(sum(choices) + sum(luck)).toBeCloseTo(chances.at(-1) - chances[0]);
}

describe('a player who follows the hints', () => {
  it('is blamed for nothing in a whole game, and its every change of chance is luck', () => {
    const rules = VARIANTS['spider-1'];
    const from = deal(rules, 1);
    const actions = playBy(rules, from, hintOf);
    const reviewed = review(actions, from, rules);
    expectSound(reviewed, actions);
    expect(play(rules, from, actions).status).toBe('won');
    expect(reviewed).toMatchObject({ mistakes: [], accuracy: 100, done: true, progress: 1 });
    expect([sum(reviewed.choices), reviewed.chances.at(-1)]).toEqual([0, 1]);
  });

  it.each([1, 2])('is not blamed for asking again after every %i moves, or for stopping part-way', (moves) => {
    const actions = playBy(variant, start, (game) => hintOf(game)?.slice(0, moves), 50);
    expect(review(actions)).toMatchObject({ mistakes: [], accuracy: 100 });
  });

  it('is not blamed for the same moves in another order', () => {
    let swaps = 0;
    const reordered = (game: Game) => {
      const line = hintOf(game);
      const [first, second, ...rest] = line ?? [];
      const places = [first, second].flatMap((each) => (each?.kind === 'move' ? [each.from, each.to] : []));
      if (rest.length === 0 || new Set(places).size < 4) return line;
      swaps++;
      return [second, first, ...rest];
    };
    // Few hints begin with two moves that can change places.
    for (let seed = 0; seed < 10 && swaps === 0; seed++) {
      const from = deal(variant, seed);
      const actions = playBy(variant, from, reordered, 80);
      expect(review(actions, from)).toMatchObject({ mistakes: [], accuracy: 100 });
    }
    expect(swaps).toBeGreaterThan(0);
  });
});

describe('a deal made with cards still to turn', () => {
  const opening = playBy(variant, start, hintOf, 1);
  const hasty = playBy(
    variant,
    start,
    (game) => (game.plays < opening.length ? opening : game.plays === opening.length ? [DEAL] : hintOf(game)),
    20,
  );
  const view = viewOf(play(variant, start, opening).table);

  it('is the one mistake, with the hint as the better line', () => {
    const reviewed = review(hasty);
    expectSound(reviewed, hasty);
    const [{ actions: better, chance }] = advise(variant, view);
    const action = opening.length;
    expect(reviewed.mistakes).toMatchObject([{ action, kind: 'earlyDeal', played: [DEAL], better, chance }]);
    expect(reviewed.choices[action + 1]).toBeCloseTo(-reviewed.mistakes[0].cost);
    expect(reviewed.chances[action]).toBe(chance);
    expect(reviewed.accuracy).toBeLessThan(100);
  });

  it('has a better line whose first move is named', () => {
    const [mistake] = review([...opening, DEAL]).mistakes;
    const { from, to } = mistake.better[0] as Move;
    expect(say(betterWords(mistake))).toMatch(
      RegExp(`^\\w+ of \\w+, column ${from + 1} to ${to + 1}\\. .*urns a card`),
    );
  });

  it('is not held against a player who undid it', () => {
    const actions = [...opening, DEAL, ...actionsOf('undo peek'), ...advise(variant, view)[0].actions];
    const reviewed = review(actions);
    expectSound(reviewed, actions);
    expect(reviewed).toMatchObject({ mistakes: [], accuracy: 100 });
    expect(reviewed.chances[opening.length + 2]).toBe(reviewed.chances[opening.length]);
  });

  it('is judged alike whatever the unseen cards are', () => {
    const actions = hasty.slice(0, opening.length + 1);
    const { columns, stock } = play(variant, start, actions).table;
    const unseen = [...columns.flatMap((column) => column.cards), ...stock]
      .filter(({ face }) => !face)
      .map(({ id }) => id);
    const faces = facesOf(start);
    let id = 0;
    const next = () => faces[unseen.includes(id) ? unseen.at(-1 - unseen.indexOf(id++)) : id++];
    const other = {
      columns: start.columns.map((column) => column.map((card) => card.slice(0, -2) + next())),
      stock: start.stock.map(next),
      collected: [],
    } as Position;
    expect(other).not.toEqual(start);
    expect(review(actions, other)).toEqual(review(actions));
  });

  it('can be tried again', () => {
    const [mistake] = review(hasty.slice(0, opening.length + 1)).mistakes;
    const verdictOn = (line: Play[]) => judgeTry(variant, view, mistake, line);
    expect(verdictOn(mistake.better)).toEqual({ verdict: 'asGood', chance: mistake.chance, why: null });
    expect(verdictOn([DEAL])).toEqual({ verdict: 'same', chance: mistake.chance - mistake.cost, why: mistake.why });
    expect(verdictOn([]).verdict).toBe('unfinished');
  });
});

describe('a resignation', () => {
  it('is a mistake in a game that stood well, and leaves the accuracy alone', () => {
    const played = playBy(variant, start, hintOf, 3);
    const actions = [...played, ...actionsOf('resign')];
    const reviewed = review(actions);
    expectSound(reviewed, actions);
    const { actions: better, chance } = advise(variant, viewOf(play(variant, start, played).table))[0];
    expect(reviewed).toMatchObject({
      mistakes: [{ action: played.length, kind: 'resigned', chance, cost: chance, better, played: [] }],
      accuracy: 100,
    });
    expect(reviewed.chances.at(-1)).toBe(0);
  });

  it('is none in a game that stood badly', () => {
    const rules = VARIANTS['spider-4'];
    const { mistakes, choices } = review(actionsOf('deal deal deal deal deal resign'), deal(rules, 1), rules);
    expect(mistakes.map(({ kind }) => kind)).not.toContain('resigned');
    expect(choices.at(-1)).toBe(0);
  });
});

it('does not blame a player for shunning a card that they had seen and undone', () => {
  const rules = VARIANTS.spiderette;
  const moves = ['0>1:1', '2>3:1'];
  // They leave a stock of the usual size, which is all that the model knows.
  const buried = ['#2C #3C #4C #6C #7C #8C KH', '#2D #3D #5D #6D #7D #8D KS', '#2H #3H #4H #5H #6H #7H #8H AH'];
  const hiding = (first: string, second: string) =>
    sketch('spiderette', { columns: [`#${first} 8S`, '9S', `#${second} 4D`, '5C', ...buried] });
  const view = viewOfPosition(hiding('KD', 'QH'));
  const [hinted] = advise(rules, view)[0].actions.map(formatAction);
  const other = moves.find((move) => move !== hinted);
  // The hint turns a King, and the other move a Queen that empties its column.
  const from = hinted === moves[0] ? hiding('KD', 'QH') : hiding('QH', 'KD');
  const texts = [other, `${hinted} undo ${other} undo ${other}`];
  const [blind, informed] = texts.map((text) => review(actionsOf(text), from, rules));
  expect(sum(blind.choices)).toBeLessThan(0);
  expect(sum(informed.choices)).toBeGreaterThan(sum(blind.choices));
});

it("lists a careless player's five costliest mistakes, each true, and none a move that the hint makes", () => {
  const random = randomNumbers(2);
  const actions = playBy(variant, start, (game) => (random() < 0.6 ? randomLine(game, random) : hintOf(game)), 100);
  const reviews = [...reviewChoices({ variant, start, actions })];
  for (const each of reviews) expectSound(each, actions);
  expect(reviews.map(({ done }) => done).indexOf(true)).toBe(reviews.length - 1);
  expect(reviews[0]).toMatchObject({ progress: 0, mistakes: [], accuracy: null });

  const { mistakes, choices, accuracy } = structuredClone(reviews.at(-1));
  expect(mistakes).toHaveLength(5);
  expect(accuracy).toBeLessThan(90);
  expect(mistakes).toEqual(mistakes.toSorted((one, other) => other.cost - one.cost));
  for (const { action, cost, better, played, aim, why } of mistakes) {
    const view = viewOf(play(variant, start, actions.slice(0, action)).table);
    expect(played).toEqual(actions.slice(action, action + played.length));
    expect(better[0]).not.toEqual(played[0]);
    expect(endAlike(courseOf(variant, view, better), courseOf(variant, view, played))).toBe(false);
    expect(choices[action + 1]).toBeLessThanOrEqual(-cost + 1e-9);
    for (const words of [aim, why ?? aim]) expect(isTrueOf(say(words), variant, view, better)).toBe(true);
  }
});

describe('with every card on show', () => {
  // One set on three columns. The King needs the empty column, so `1>2:7` loses the game.
  const rules = { ...VARIANTS['spider-1'], suits: ['S'], heights: [5, 8, 0] } as Variant;
  const from = { columns: [cards('AS 3S QS KS 5S'), cards('2S 4S JS-6S'), []], stock: [], collected: [] } as Position;

  it('names the move that let the win slip, among moves that show nothing', () => {
    const reviewed = review(actionsOf('0>1:1 1>2:7 1>2:1 resign'), from, rules);
    expect(reviewed.chances).toEqual([1, 1, 0, 0, 0]);
    expect(reviewed.mistakes).toMatchObject([
      { action: 1, cost: 1, kind: 'lostWin', grade: 'blunder', played: actionsOf('1>2:7') },
    ]);
    const [mistake] = reviewed.mistakes;
    expect(reviewed.accuracy).toBe(Math.round(100 / (1 + mistake.better.length)));
    expect(play(rules, from, [...actionsOf('0>1:1'), ...mistake.better]).status).toBe('won');

    const game = play(rules, from, actionsOf('0>1:1'));
    const verdicts = Object.fromEntries(
      legalPlays(rules, game.table).map((next) => [
        formatAction(next),
        judgeTry(rules, viewOf(game.table), mistake, [next]).verdict,
      ]),
    );
    expect(verdicts).toMatchObject({ '0>2:1': 'asGood', '1>2:7': 'same' });
  });

  it.each([0, 1, 2])(
    'blames Simple Simon game %i only where the solver stops winning, though hints stop sooner',
    (seed) => {
      const simon = VARIANTS['simple-simon'];
      const from = deal(simon, `o${seed}`);
      const random = randomNumbers(seed);
      const actions = playBy(simon, from, (game) => randomLine(game, random).slice(0, 1), 12);
      const winsAt = (seq: number) =>
        solve(simon, positionAfter(simon, from, actions.slice(0, seq)), { work: 2_000_000 }).verdict === 'winnable';
      const { chances, mistakes } = review(actions, from, simon);
      expect(chances.at(-1)).toBe(Number(winsAt(actions.length)));
      for (const { action } of mistakes) expect([winsAt(action), winsAt(action + 1)]).toEqual([true, false]);
    },
  );

  it('blames giving up a game that could be won, and finds no fault in a game that is over at once', () => {
    expect(review(actionsOf('0>1:1 resign'), from, rules)).toMatchObject({
      chances: [1, 1, 0],
      mistakes: [{ action: 1, cost: 1, kind: 'resigned' }],
      accuracy: 100,
    });
    expect(review([], from, rules)).toMatchObject({ chances: [1], accuracy: null, decisions: 0, done: true });
  });
});

it('judges ten thousand moves back and forth as one plan, and blames the deal at their end', () => {
  const rules = VARIANTS.spiderette;
  const from = sketch('spiderette', { columns: ['9H 8S', '9D', '#2C 4D', '5D', '#3C QH', 'KH', '#7C JH'] });
  const actions = [...Array(4999).fill(actionsOf('0>1:1 1>0:1')).flat(), DEAL];
  const reviewed = review(actions, from, rules);
  expectSound(reviewed, actions);
  expect(reviewed).toMatchObject({ mistakes: [{ action: 9998, kind: 'earlyDeal' }] });
  expect(progressOf(play(rules, from, reviewed.mistakes[0].better)).turned).toBe(1);
  expect(judgeTry(rules, viewOfPosition(from), reviewed.mistakes[0], actionsOf('0>1:1') as Play[]).verdict).toBe(
    'unfinished',
  );
});

describe('accuracy', () => {
  it('runs from random play to the best, whatever the scale of the chances', () => {
    const of = (scale: number, ...costs: number[]) =>
      accuracyOf(costs.map((cost) => ({ cost: scale * cost, randomCosts: [0, scale * 0.16] })));
    for (const scale of [1, 0.01]) {
      const figures = [
        of(scale, 0, 0),
        of(scale, 0.01, 0),
        of(scale, 0.04, 0),
        of(scale, 0, 0.16),
        of(scale, 0.5, 0.5),
      ];
      expect(figures).toEqual([100, 75, 50, 0, 0]);
    }
    expect(accuracyOf([])).toBeNull();
  });

  it.each(['spider-1', 'spider-4', 'spiderette', 'simple-simon'] as const)('is low for random play at %s', (id) => {
    const rules = VARIANTS[id];
    const random = randomNumbers(3);
    const figures = [1, 2, 3].map((seed) => {
      const from = deal(rules, `o${seed}`);
      const actions = playBy(rules, from, (game) => randomLine(game, random), 60);
      return review(actions, from, rules).accuracy;
    });
    expect(sum(figures) / figures.length).toBeLessThan(35);
  });
});
