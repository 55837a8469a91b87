import { type Game, type Play, applyAction, facesOf, legalPlays, lineOf, progressOf, unwrap } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { actionsOf } from '../../testing/endgames.ts';
import { setUp, standingAfter } from './following.ts';
import { LESSONS, type Lesson } from './lessons.ts';

const lessonOf = (id: string) => LESSONS.find((lesson) => lesson.id === id)!;
const after = (id: string, ...line: string[]) => standingAfter(lessonOf(id), actionsOf(...line) as Play[]);

/** Does as the lesson says until it is finished. */
function obey(lesson: Lesson, from: Game): Game {
  const { reveal } = setUp(lesson);
  let game = from;
  for (let turn = 0; turn <= lesson.steps.length + 1; turn++) {
    const standing = standingAfter(lesson, lineOf(game));
    if (standing.kind === 'finished') return game;
    if (standing.kind === 'step') game = unwrap(applyAction(game, standing.play, reveal));
    else for (let undos = standing.undos; undos > 0; undos--) game = unwrap(applyAction(game, { kind: 'undo' }));
  }
  throw new Error(`Stuck after ${JSON.stringify(lineOf(from))}`);
}

describe.each(LESSONS)('the lesson on $id', (lesson) => {
  const { start, reveal } = setUp(lesson);

  it('is finished by its own steps, and by no fewer', () => {
    expect(obey(lesson, start).plays).toBe(lesson.steps.length);
  });

  it('names only cards that have no twin', () => {
    const cards = facesOf({ stock: [], collected: [], ...lesson });
    const named = lesson.steps.flatMap((step) => (step.move === 'deal' ? [] : [step.move, step.onto]));
    for (const card of named.filter((each) => each !== 'empty')) {
      expect(cards.filter((each) => each === card)).toEqual([card]);
    }
  });

  it('leads to the same end after any three plays', () => {
    const { sets, stock } = progressOf(obey(lesson, start));
    let games = [start];
    for (let depth = 0; depth < 3; depth++) {
      games = games.flatMap((game) =>
        legalPlays(game.variant, game.table).map((play) => unwrap(applyAction(game, play, reveal))),
      );
      for (const game of games) {
        const end = progressOf(obey(lesson, game));
        expect([end.sets, end.stock]).toEqual([sets, stock]);
      }
    }
  });
});

it('collects one in the lesson on sets, and turns every card in that on turning', () => {
  const end = (id: string) => obey(lessonOf(id), setUp(lessonOf(id)).start);
  expect(progressOf(end('set')).sets).toBe(1);
  expect(progressOf(end('turning')).hidden).toBe(0);
});

it('takes steps in any order that works', () => {
  expect(after('set', '4>3:1')).toMatchObject({ kind: 'step', step: { move: '8S' } });
  expect(after('set', '4>3:1', '3>2:4', '2>1:8')).toEqual({ kind: 'finished' });
});

it('follows a card that was put elsewhere, and asks again for one that was moved off', () => {
  expect(after('moving', '2>0:1', '4>2:1')).toMatchObject({ play: { from: 2, to: 1, count: 1 } });
  expect(after('moving', '2>0:1', '0>2:1')).toMatchObject({ step: { move: '6S' } });
});

it('asks for a deal that came too early to be taken back, with all that followed', () => {
  expect(after('tidying', '0>1:1', 'deal')).toEqual({ kind: 'astray', undos: 1 });
  expect(after('tidying', '0>1:1', 'deal', '1>4:3')).toEqual({ kind: 'astray', undos: 2 });
});
