import { VARIANTS, VARIANT_IDS, carryPile, parseAction, unwrap } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { begin } from '../../../../../packages/engine/src/testing/games.ts';
import { hintsThrough, padded, wholeDeal, withSecondThoughts } from '../../testing/lines.ts';
import { copiesGame, copiesSolution, isTooFast } from './rules.ts';
import { trailOf } from './trail.ts';

const deal = wholeDeal('marks-1');
const SOLUTION = deal.solution.split(' ');
const HINTS = hintsThrough(deal);
const HINTED = HINTS.flat();
const MINUTE = 60_000;

/** `wait` gives the milliseconds before each action. */
function trail(line: string[], wait: (index: number, action: string) => number = () => 2000, began = 0) {
  let at = began;
  const log = line.map((text, index) => ({ action: unwrap(parseAction(text)), at: (at += wait(index, text)) }));
  return trailOf({ variant: VARIANTS[deal.variant], start: deal.start }, log);
}

const later = (line: string[]) => trail(line, () => 2000, 100 * MINUTE);

it.each(VARIANT_IDS)('the solver’s line of %s, sent at once, is both fast and copied', async (id) => {
  const { start, solution } = [wholeDeal('marks-4', id), wholeDeal('marks-5', id)].find((each) => each.solution);
  const log = solution.split(' ').map((text, index) => ({ action: unwrap(parseAction(text)), at: 3 * index }));
  const sent = await trailOf({ variant: VARIANTS[id], start }, log);
  expect([isTooFast(sent), copiesSolution(sent, sent)]).toEqual([true, true]);
});

describe('fast', () => {
  it.each([
    ['all at once', () => 3],
    ['ten plays a second', () => 100],
    ['all at once, after a long wait', (index) => (index === 1 ? 10 * MINUTE : 3)],
    ['in two halves, with a wait between', (index) => (index === 50 ? 10 * MINUTE : 3)],
  ])('marks a line that is sent %s', async (_, wait) => {
    expect(isTooFast(await trail(SOLUTION, wait))).toBe(true);
  });

  it.each([
    ['two moves a second throughout', () => 500],
    ['quicker bursts', (index) => (index % 8 === 0 ? 1500 : 300)],
    [
      'forty moves that arrive together after a cut',
      (index) => (index === 20 ? 20_000 : index > 20 && index < 60 ? 1 : 500),
    ],
  ])('spares %s', async (_, wait) => {
    expect(isTooFast(await trail(SOLUTION, wait))).toBe(false);
  });

  it.each([
    ['spares a mixed pile that is dragged twice a second', 500, false],
    ['marks one that is carried eight times a second', 125, true],
  ])('%s', async (_, wait, fast) => {
    const { start, game } = begin('spider-4', { columns: ['#KD TS 9H 8S 7H 6S', 'TH', '#2C 3C', '4C', '4D'] });
    const moves = (...texts: string[]) => texts.map((text) => unwrap(parseAction(text)));
    const there = carryPile(game.variant, game.table, { kind: 'move', from: 0, to: 1, count: 4 });
    const back = there.map((move) => ({ ...move, from: move.to, to: move.from })).reverse();
    const round = [there, moves('3>4:2'), back, moves('4>3:2')];
    const gestures = [moves('2>3:1'), moves('2>3:1'), ...Array(6).fill(round).flat()];
    const log = gestures.flatMap((actions, index) => actions.map((action) => ({ action, at: index * wait })));
    expect((1000 * log.length) / log.at(-1).at).toBeGreaterThan(6);
    expect(isTooFast(await trailOf({ variant: game.variant, start }, log))).toBe(fast);
  });

  it('spares a held undo key and a held redo key', async () => {
    const held = [...Array(60).fill('undo'), ...Array(60).fill('redo')];
    const line = [...SOLUTION.slice(0, 60), ...held, ...held, ...held, ...SOLUTION.slice(60)];
    expect(isTooFast(await trail(line, (_, action) => (action.endsWith('do') ? 30 : 500)))).toBe(false);
  });

  it('spares Finish, however long its line', async () => {
    const ending = (await trail(SOLUTION)).made.findIndex(({ phase }) => phase === 'ending');
    const slow = await trail(SOLUTION.slice(0, ending), () => 500);
    const { at } = slow.made.at(-1);
    const made = [...slow.made, ...Array(200).fill({ key: '', at, answers: at, shows: false, phase: 'ending' })];
    expect(ending).toBeGreaterThan(30);
    expect(isTooFast(await trail(SOLUTION, (index) => (index < ending ? 500 : 1)))).toBe(false);
    expect(isTooFast({ made, line: made })).toBe(false);
  });
});

describe('copied', () => {
  const DISGUISES = [
    ['as it is', (line) => line],
    ['padded with moves that go nowhere', (line) => padded(deal, line)],
    ['among moves that are undone', (line) => withSecondThoughts(deal, line)],
    ['undone and redone', (line) => line.flatMap((action, index) => (index < 60 ? [action, 'undo', 'redo'] : action))],
  ] as const;

  it.each(DISGUISES)('finds the solver’s line, or another’s, %s', async (_, disguise) => {
    expect(copiesSolution(await later(disguise(SOLUTION)), await trail(SOLUTION))).toBe(true);
    expect(copiesGame(await later(disguise(HINTED)), await trail(HINTED), 0)).toBe(true);
  });

  it('is not diluted by more padding than line', () => {
    expect(padded(deal, SOLUTION).length).toBeGreaterThan(2 * SOLUTION.length);
  });

  it('finds a line that its source played and then undid', async () => {
    const scouted = HINTED.slice(0, -1);
    expect(copiesGame(await later(HINTED), await trail([...scouted, ...scouted.map(() => 'undo')]), 0)).toBe(true);
  });

  it('spares whoever made the plays first', async () => {
    expect(copiesGame(await trail(HINTED), await later(HINTED), 0)).toBe(false);
  });

  it('spares those who follow counted hints, but not for a token few', async () => {
    const [first, second] = [await trail(HINTED), await later(HINTED)];
    expect(copiesSolution(second, await trail(SOLUTION))).toBe(false);
    expect(copiesGame(second, first, HINTS.length)).toBe(false);
    expect(copiesGame(second, first, 2)).toBe(true);
  });

  it.each([
    ['finds a line that follows another for just over half its length', (index) => index < 55, true],
    ['spares a line that has as much in common with another, here and there', (index) => index % 20 < 11, false],
  ])('%s', (_, isShared, copied) => {
    const lineOf = (keyOf) =>
      Array.from({ length: 100 }, (_, at) => ({ key: keyOf(at), at, shows: false, phase: 'middle' as const }));
    const [own, theirs] = [lineOf((at) => (isShared(at) ? `${at}` : `own ${at}`)), lineOf(String)];
    expect(copiesGame({ made: own, line: own }, { made: theirs, line: theirs }, 0)).toBe(copied);
  });

  it.each([
    [80, false],
    [95, true],
  ])('where each card has one place to go, takes %i repeats in 100 for a copy: %s', (shared, copied) => {
    const trailWith = (keyOf) => {
      const line = Array.from({ length: 100 }, (_, at) => ({ key: keyOf(at), at, shows: false, phase: 'middle' }));
      return { made: line, line, narrow: true };
    };
    const [own, theirs] = [trailWith((at) => (at < shared ? `${at}` : `own ${at}`)), trailWith(String)];
    expect([copiesGame(own, theirs, 0), copiesSolution(own, theirs)]).toEqual([copied, copied]);
  });

  it('needs thirty plays', async () => {
    expect(copiesSolution(await later(SOLUTION.slice(0, 29)), await trail(SOLUTION))).toBe(false);
  });
});
