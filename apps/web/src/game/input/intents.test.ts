import {
  VARIANT_IDS,
  applyAction,
  legalMoves,
  revealFrom,
  startGame,
  unwrap,
  VARIANTS,
  viewOfPosition,
} from '@spinneret/engine';
import { describe, expect, test } from 'vitest';
import { geometryOf } from '../../table/geometry.ts';
import { sceneOf } from '../../table/scene.ts';
import { dealOf, gameWith } from '../../testing/positions.ts';
import { describePlay, firstStepOf } from '../coach/advice.ts';
import { beginPress, isTap, movePress, placeOf } from './gesture.ts';
import { changeCut, drop, grab, tapColumn, targetsOf } from './intents.ts';
import { keyName } from './keys.ts';

const game = gameWith('spider-4', ['#2C KD 9S 8S 7S', 'TH', '9D', '', '4C', 'QC', 'QH', '2D', 'AD', '8H']);
const RUN = { column: 0, count: 3 };
const NINE = { column: 0, depth: 2 };
const move = (from: number, to: number, count: number) => ({ kind: 'move', from, to, count });
const KINGS = ['KS', 'KS', 'KH', 'KH', 'KD', 'KD', 'QS', 'QH'];
const NO_ROOM = 'Only cards of one colour move together. A mixed pile needs more empty columns.';

describe('a hint', () => {
  const hint = { kind: 'move', from: 0, to: 3, count: 2 } as const;
  const hinted = { ...game, hint };
  const ITS_CARDS = { column: 0, count: 2 };

  test('has its own cards picked up by a tap or a key, and put where it says', () => {
    for (const depth of [undefined, 0, 3, 4])
      expect(tapColumn(hinted, null, 0, { depth })).toEqual({ kind: 'select', selection: ITS_CARDS });
    expect(tapColumn(hinted, ITS_CARDS, 3)).toEqual(hint);
  });

  test('is followed by a double tap and by one tap, although another place looks better', () => {
    expect(tapColumn(game, null, 0, { oneTap: true })).not.toEqual(hint);
    expect(tapColumn(hinted, ITS_CARDS, 0)).toEqual(hint);
    expect(tapColumn(hinted, null, 0, { oneTap: true })).toEqual(hint);
  });

  test('is followed by a drag of any of its cards, and a drag of a deeper one takes that', () => {
    const counts = [4, 3, 2].map((depth) => drop(hinted, { column: 0, depth }, 3));
    expect(counts).toEqual([hint, hint, move(0, 3, 3)]);
  });

  test('leaves other moves as they were', () => {
    expect(tapColumn(hinted, ITS_CARDS, 1)).toEqual(move(0, 1, 3));
    expect(tapColumn(hinted, changeCut(hinted, ITS_CARDS, -1), 3)).toEqual(move(0, 3, 1));
    expect(tapColumn(hinted, null, 1)).toEqual(tapColumn(game, null, 1));
  });

  test('takes its part of a pile, whichever of those cards is touched', () => {
    const hint = { kind: 'move', from: 0, to: 1, count: 3 } as const;
    const pile = { ...gameWith('scorpion', ['KD 4C KS 9H 2C', '']), hint };
    const held = { column: 0, count: 3 };
    for (const depth of [undefined, 2, 4]) {
      expect(tapColumn(pile, null, 0, { depth })).toEqual({ kind: 'select', selection: held });
      expect(tapColumn(pile, held, 0, { depth })).toEqual(hint);
    }
    expect(tapColumn(pile, null, 0, { depth: 1 })).toEqual({ kind: 'select', selection: { column: 0, count: 4 } });
  });
});

describe('taps', () => {
  test('a tap picks up the whole top run', () => {
    expect(tapColumn(game, null, 0)).toEqual({ kind: 'select', selection: RUN });
    expect(targetsOf(game, RUN)).toEqual([1, 2, 3, 9]);
  });

  test('a second tap moves as much as fits', () => {
    expect([1, 2, 9, 3].map((to) => tapColumn(game, RUN, to))).toEqual([
      move(0, 1, 3),
      move(0, 2, 2),
      move(0, 9, 1),
      move(0, 3, 3),
    ]);
  });

  test('the cut stays within the run, and counts only on an empty column', () => {
    expect([-5, -1, 1].map((change) => changeCut(game, RUN, change).count)).toEqual([1, 2, 3]);
    expect(tapColumn(game, { column: 0, count: 2 }, 3)).toEqual(move(0, 3, 2));
    expect(tapColumn(game, { column: 0, count: 2 }, 1)).toEqual(move(0, 1, 3));
  });

  test('the automatic move finds the card that finishes a set', () => {
    const close = gameWith('spider-4', ['2S', 'AS', 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S']);
    expect(tapColumn(close, { column: 1, count: 1 }, 1)).toEqual(move(1, 2, 1));
    expect(tapColumn(close, null, 1, { oneTap: true })).toEqual(move(1, 2, 1));
  });

  test('every refusal says why', () => {
    expect(tapColumn(game, null, 3)).toEqual({ kind: 'refuse', message: 'That column is empty.' });
    expect(tapColumn(game, RUN, 4)).toEqual({ kind: 'refuse', message: 'A 9 goes only on a 10.' });
    expect(tapColumn(gameWith('tarantula', ['9S 8H', 'TS', ...KINGS]), { column: 0, count: 1 }, 1)).toEqual({
      kind: 'refuse',
      message: NO_ROOM,
    });
  });

  test.each(VARIANT_IDS)('taps alone, and drags alone, can make every legal move of %s', (id) => {
    const start = dealOf(id, 'taps');
    let current = startGame(VARIANTS[id], viewOfPosition(start));
    for (let turn = 0; turn < 80; turn++) {
      const moves = legalMoves(current.variant, current.table);
      for (const wanted of moves) {
        const { selection } = tapColumn(current, null, wanted.from);
        expect(tapColumn(current, changeCut(current, selection, wanted.count - selection.count), wanted.to)).toEqual(
          wanted,
        );
        const depth = current.table.columns[wanted.from].cards.length - wanted.count;
        expect(drop(current, { column: wanted.from, depth }, wanted.to)).toEqual(wanted);
      }
      const dealt = applyAction(current, { kind: 'deal' }, revealFrom(start));
      if (dealt.ok && (turn % 16 === 15 || moves.length === 0)) current = dealt.value;
      else if (moves.length > 0) current = unwrap(applyAction(current, moves[turn % moves.length], revealFrom(start)));
    }
  });
});

describe('a mixed pile', () => {
  const mixed = gameWith('spider-4', ['#2C JD 9S 8H 7H', 'TH', '', '', ...KINGS.slice(2)]);
  const TOP_RUN = { column: 0, count: 2 };

  test('goes where it fits, by a tap or a drag, and that column is marked', () => {
    expect(targetsOf(mixed, TOP_RUN)).toEqual([1, 2, 3]);
    expect(tapColumn(mixed, TOP_RUN, 1)).toEqual(move(0, 1, 3));
    for (const depth of [1, 2, 4]) expect(drop(mixed, { column: 0, depth }, 1)).toEqual(move(0, 1, 3));
  });

  test('goes to an empty column only as far down as it was picked up', () => {
    expect(tapColumn(mixed, TOP_RUN, 2)).toEqual(move(0, 2, 2));
    expect(drop(mixed, { column: 0, depth: 2 }, 2)).toEqual(move(0, 2, 3));
    const most = changeCut(mixed, TOP_RUN, 5);
    expect(tapColumn(mixed, most, 3)).toEqual(move(0, 3, 3));
    expect(tapColumn(mixed, most, 0)).toEqual(move(0, 1, 3));
  });

  test('is lifted only if it can go somewhere', () => {
    const cramped = gameWith('spider-4', ['#2C JD 9S 8H 7H', '', ...KINGS]);
    expect([grab(mixed, 0, 2), grab(mixed, 0, 1), grab(cramped, 0, 2)].map(({ count }) => count)).toEqual([3, 2, 2]);
  });

  test('is one step of a hint, from wherever in it the player has got to', () => {
    const line = [move(0, 2, 2), move(0, 1, 1), move(2, 1, 2), move(0, 2, 1)];
    const hint = firstStepOf(mixed, line);
    expect(hint).toEqual(move(0, 1, 3));
    expect(describePlay(mixed, hint)).toBe('9 of spades, column 1 to 2, with all the cards on it');
    expect(tapColumn({ ...mixed, hint }, null, 0, { oneTap: true })).toEqual(hint);
    expect(firstStepOf(unwrap(applyAction(mixed, line[0])), line.slice(1))).toEqual(line[1]);
  });
});

describe('where any face-up card travels', () => {
  const COLUMNS = ['#2C KD 7S KH 3H 9C', '8S', '4H', '', 'QC', 'JC', 'AD'];
  const [scorpion, wasp] = [gameWith('scorpion', COLUMNS), gameWith('wasp', COLUMNS)];
  const SEVEN = { column: 0, count: 4 };
  const PILE = { column: 0, count: 5, vague: true };
  const refusal = (message: string) => ({ kind: 'refuse', message });

  test('a tap picks up the card that it touches, or the whole pile if it touches no face', () => {
    expect([2, 0, undefined].map((depth) => tapColumn(scorpion, null, 0, { depth }).selection)).toEqual([
      SEVEN,
      PILE,
      PILE,
    ]);
  });

  test('a target takes the one card that fits, whichever is held', () => {
    expect([1, 2].map((to) => tapColumn(scorpion, SEVEN, to))).toEqual([move(0, 1, 4), move(0, 2, 2)]);
    expect(tapColumn(scorpion, { column: 0, count: 2 }, 3)).toEqual(move(0, 3, 3));
    expect(tapColumn(wasp, { column: 0, count: 2 }, 3)).toEqual(move(0, 3, 2));
  });

  test('a second tap places the same card, and chooses again on another', () => {
    expect(tapColumn(scorpion, SEVEN, 0, { depth: 2 })).toEqual(move(0, 1, 4));
    expect(tapColumn(scorpion, SEVEN, 0, { depth: 4 }).selection).toEqual({ column: 0, count: 2 });
    expect(tapColumn(scorpion, null, 0, { depth: 4, oneTap: true })).toEqual(move(0, 2, 2));
    expect(tapColumn(scorpion, PILE, 0)).toEqual(move(0, 1, 4));
  });

  test('a refusal names a card only if the player chose it', () => {
    expect(tapColumn(scorpion, SEVEN, 4)).toEqual(refusal('A 7 goes only on the 8 of its own suit.'));
    expect(tapColumn(scorpion, PILE, 4)).toEqual(refusal('No card of that column fits there.'));
    expect(tapColumn(scorpion, { column: 1, count: 1 }, 3)).toEqual(refusal('An empty column takes only a King.'));
    expect(tapColumn(scorpion, { column: 0, count: 1 }, 0)).toEqual(refusal('There is no place for that 9.'));
  });
});

describe('drags', () => {
  test('the 7 of 9-8-7 dropped on a 10 takes all three, and on an empty column goes alone', () => {
    expect(drop(game, { column: 0, depth: 4 }, 1)).toEqual(move(0, 1, 3));
    expect(drop(game, { column: 0, depth: 4 }, 3)).toEqual(move(0, 3, 1));
  });

  test('a buried card brings the top run, and an empty column nothing', () => {
    expect(grab(game, 0, 0)).toEqual(RUN);
    expect(grab(game, 3, 0)).toBeNull();
  });

  test('a drop goes to the nearest column that fits, but not across the table', () => {
    expect(drop(game, NINE, 1.6)).toEqual(move(0, 2, 2));
    expect(drop(game, NINE, 4.2)).toEqual(move(0, 3, 3));
    expect(drop(game, NINE, 12)).toEqual(move(0, 9, 1));
    expect(drop(game, NINE, 6)).toEqual({ kind: 'refuse', message: 'A 9 goes only on a 10.' });
  });

  test('8♦ 7♠ 6♦ dragged by the 8 onto a 9 is refused, though the 6 would fit the empty column beside it', () => {
    const mixed = gameWith('tarantula', ['8D 7S 6D', 'KC', '9H', '', ...KINGS.slice(2)]);
    const refusal = { kind: 'refuse', message: NO_ROOM };
    expect([1.8, 2, 2.4].map((place) => drop(mixed, { column: 0, depth: 0 }, place))).toEqual(Array(3).fill(refusal));
    expect(drop(mixed, { column: 0, depth: 2 }, 2.4)).toEqual(move(0, 3, 1));
  });

  test.each(VARIANT_IDS)('in %s a column that was not aimed at takes the grabbed card, or nothing', (id) => {
    const cards = gameWith(
      id,
      ['#2S KS 9S 8S 7S', 'TS', 'AS', '', 'QS', '9S', '4S'].map((column, index) =>
        VARIANTS[id].suits.length === 4 && index === 5 ? '9H' : column,
      ),
    );
    const strays = [0, 1, 2, 3, 4].flatMap((depth) =>
      [2, 4, 6].flatMap((aimedAt) => {
        const intent = drop(cards, { column: 0, depth }, aimedAt);
        return intent.kind === 'move' && intent.to !== aimedAt ? [5 - depth - intent.count] : [];
      }),
    );
    expect(new Set(strays)).toEqual(new Set([0]));
  });

  test('a drop on its own column is a change of mind', () => {
    expect(drop(game, NINE, 0.4)).toEqual({ kind: 'clear' });
  });

  describe('in pixels', () => {
    const geometry = geometryOf(game.variant, { width: 360, height: 552 });
    const scene = sceneOf(game.variant, game.table, geometry);
    const eight = scene.find(({ face }) => face === '8S')!;
    const start = { x: eight.x + geometry.cardWidth / 2, y: eight.y + 5 };
    const press = beginPress(scene, 0, start, geometry.cardHeight);

    test('a press finds its card, and the top card from the felt below', () => {
      expect(press).toMatchObject({ depth: 3, onCard: true });
      expect(beginPress(scene, 0, { ...start, y: 450 }, geometry.cardHeight)).toMatchObject({
        depth: 4,
        onCard: false,
      });
    });

    test('an unsteady tap is still a tap, but a drag that comes back is not', () => {
      expect(isTap(movePress(press, { x: start.x + 8, y: start.y + 8 }))).toBe(true);
      expect(isTap(movePress(movePress(press, { ...start, x: 200 }), start))).toBe(false);
    });

    test('a drag is measured in columns', () => {
      expect(placeOf(movePress(press, { ...start, x: start.x + 2 * geometry.pitch }), geometry)).toBeCloseTo(2);
    });
  });
});

test.each([
  [{ key: 'd', code: 'KeyD' }, 'D'],
  [{ key: 'z', code: 'KeyY', ctrlKey: true }, 'Ctrl+Z'],
  [{ key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'Ctrl+Shift+Z'],
  [{ key: '?', code: 'Slash', shiftKey: true }, '?'],
  [{ key: '&', code: 'Digit1' }, '1'],
  [{ key: '4', code: 'Numpad4' }, '4'],
  [{ key: 'в', code: 'KeyD' }, 'D'],
  [{ key: '1', code: 'Digit1', ctrlKey: true }, 'Ctrl+1'],
  [{ key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, 'Alt+ArrowLeft'],
])('the keystroke %o is named %s', (stroke, name) => {
  expect(keyName({ ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...stroke })).toBe(name);
});
