import {
  type Game,
  VARIANTS,
  knownOf,
  lineOf,
  startKnown,
  tableOf as openingOf,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { type Sketch, sketch } from '../../../../../packages/engine/src/testing/games.ts';
import { formatProgress, parseProgress } from './address.ts';
import { entryOf, goTo, putCard, removeCard, setFaceDown } from './entry.ts';
import { act, corrected, questionOf, tableOf, withFaces } from './following.ts';

const MOVE = { kind: 'move', from: 0, to: 1, count: 1 } as const;

function seen(drawn: Sketch): Game {
  return startKnown(knownOf(VARIANTS.spiderette, openingOf(viewOfPosition(sketch('spiderette', drawn)))));
}

const answer = (game: Game, card: Parameters<typeof putCard>[1]) =>
  withFaces(game, new Map([[questionOf(game).id, card]]));
const start = seen({ columns: ['#2D 8H', '9S', '#3D 4C', 'KH', 'KD', 'KC', 'JH'] });
const asking = unwrap(act(start, MOVE));

describe('playing along', () => {
  it('asks which card turned, and takes no other move until it is told', () => {
    expect(questionOf(asking)).toMatchObject({ column: 0, dealt: false });
    expect(act(asking, { kind: 'deal' })).toMatchObject({ key: 'analyse.nameFirst' });
    expect(tableOf(answer(asking, '2D')).columns[0]).toEqual({ down: [], up: ['2D'] });
  });

  it('remembers a card when its move is taken back', () => {
    const back = unwrap(act(answer(asking, '2D'), { kind: 'undo' }));
    expect(tableOf(back).columns[0]).toEqual({ down: ['2D'], up: ['8H'] });
    expect(questionOf(unwrap(act(back, MOVE)))).toBeUndefined();
  });

  it('collects the set that a dealt card finishes, and asks for the card beneath it', () => {
    const dealt = unwrap(act(seen({ columns: ['#2D KS-2S', 'KH', 'KD', 'KC', 'JH', 'JD', 'JC'] }), { kind: 'deal' }));
    expect(questionOf(dealt)).toMatchObject({ column: 0, dealt: true });
    const collected = answer(dealt, 'AS');
    expect(collected.table.sets).toHaveLength(1);
    expect(questionOf(collected)).toMatchObject({ column: 0, dealt: false });
    expect(questionOf(answer(collected, '2D'))).toMatchObject({ column: 1, dealt: true });
  });

  it('outlasts a reload, in the middle of a question too', () => {
    const game = answer(unwrap(act(answer(asking, '2D'), { kind: 'deal' })), '5S');
    const again = parseProgress(formatProgress(game), tableOf(start));
    expect([again.table, lineOf(again)]).toEqual([game.table, lineOf(game)]);
    expect(parseProgress('from=nonsense&moves=deal', tableOf(start)).table).toEqual(start.table);
  });
});

describe('a correction', () => {
  const game = answer(asking, '2D');
  const entry = entryOf(tableOf(game));

  it('keeps the moves, if they are still legal', () => {
    const { table } = putCard(goTo(entry, 0, 0), '6D');
    expect([tableOf(corrected(game, table)), lineOf(corrected(game, table))]).toEqual([table, [MOVE]]);
  });

  it('begins anew from a table that they could not have led to', () => {
    const moved = putCard(setFaceDown(goTo(entry, 2), 0), 'QD');
    for (const { table } of [putCard(goTo(entry, 1, 0), '5S'), moved, putCard(goTo(removeCard(entry), 3), '2D')]) {
      expect([tableOf(corrected(game, table)), lineOf(corrected(game, table))]).toEqual([table, []]);
    }
  });

  it('goes back to the question that was open', () => {
    const { table } = putCard(goTo(entryOf(tableOf(asking)), 6, 0), 'JD');
    expect(questionOf(corrected(asking, table))).toMatchObject({ column: 0 });
  });
});
