import { describe, expect, it } from 'vitest';
import { applyAction } from './game.ts';
import { type KnownTable, knownOf, positionOfKnown, startKnown, viewOfKnown } from './known.ts';
import { legalPlays } from './legality.ts';
import { unwrap } from './outcome.ts';
import { isTableOf } from './resemblance.ts';
import { dealFromSeed, parseSeed } from './seeds.ts';
import { analysePath, formatTableCode, parseTableCode } from './table-code.ts';
import { type View, awaitsFaces, revealFrom } from './table.ts';
import { Played } from './testing/games.ts';
import { VARIANTS, VARIANT_IDS, type VariantId } from './variants.ts';

function played(id: VariantId, seed: string, plays: number): Played {
  let now = Played.from(id, dealFromSeed(VARIANTS[id], unwrap(parseSeed(seed))));
  for (let made = 0; made < plays && now.legal.length > 0; made++) now = now.play(now.legal[made % now.legal.length]);
  return now;
}

const SPIDERETTE: KnownTable = {
  variant: VARIANTS.spiderette,
  columns: [
    { down: [], up: [] },
    { down: [null], up: ['KS', 'QS'] },
    { down: [null, '2D'], up: ['AS'] },
    ...(['3D', '4D', '5D', 'KD'] as const).map((card) => ({ down: [null, null, null], up: [card] })),
  ],
  stock: ['KC', ...Array(16).fill(null)],
  collected: ['H'],
};

describe('a known table', () => {
  it('shows a known card when it turns, and waits for an unknown one', () => {
    const game = startKnown(SPIDERETTE);
    const turned = unwrap(applyAction(game, { kind: 'move', from: 2, to: 0, count: 1 }));
    expect(knownOf(game.variant, turned.table).columns[2]).toEqual({ down: [null], up: ['2D'] });
    expect(awaitsFaces(unwrap(applyAction(game, { kind: 'move', from: 3, to: 0, count: 1 })).table)).toBe(true);
  });

  it('is a position only once every card is known', () => {
    const { game, start } = played('scorpion', 'whole', 0);
    const face = ({ id }: { id: number }) => ({ id, face: revealFrom(start)(id) });
    const columns = game.table.columns.map((column) => ({ ...column, cards: column.cards.map(face) }));
    expect(positionOfKnown(knownOf(game.variant, { ...game.table, columns }))).toBeNull();
    const table = { ...game.table, columns, stock: game.table.stock.map(face) };
    expect(positionOfKnown(knownOf(game.variant, table))).toEqual(start);
  });
});

describe("a table's code", () => {
  it('never changes', () => {
    expect(analysePath(SPIDERETTE)).toBe('/analyse/spiderette/N0z97-0-10ML-1b0A-30c-30d-30e-30m');
  });

  it.each(VARIANT_IDS)('holds a middle game of %s, with the cards that an undo hid again', (id) => {
    const { game, view } = played(id, 'code', 25).play('undo');
    const known = knownOf(game.variant, game.table);
    expect(viewOfKnown(known)).toEqual(view);
    expect(parseTableCode(id, formatTableCode(known))).toEqual({ ok: true, value: known });
  });

  it.each([
    ['klondike', '0-0-0-0-0-0-0-0'],
    ['spiderette', ''],
    ['spiderette', '0-0-0-0-0-0-0'],
    ['spiderette', '0-0-0-0-0-0-0-01'],
    ['spiderette', 'B0-0-0-0-0-0-0-0'],
    ['spiderette', 'AAAAA0-0-0-0-0-0-0-0'],
    ['spiderette', `0${'9'.repeat(12)}-0-0-0-0-0-0-0`],
  ])('is refused for %s as "%s"', (game, code) => {
    expect(parseTableCode(game, code)).toMatchObject({ ok: false, key: 'notation.tableCode' });
  });
});

describe("a game's table", () => {
  const disguised = ({ columns, ...rest }: View): View => ({
    ...rest,
    columns: JSON.parse(JSON.stringify(columns.toReversed()).replace(/[SHCD](?=")/g, (s) => 'HCDS'['SHCD'.indexOf(s)])),
  });

  it.each(VARIANT_IDS)('of %s is known in disguise, as it was earlier, and from no other deal', (id) => {
    const { game, view } = played(id, 'own', 12);
    expect(isTableOf(game, disguised(view))).toBe(true);
    expect(isTableOf(game, disguised(played(id, 'own', 0).view))).toBe(true);
    for (let other = 0; other < 4; other++) {
      expect(isTableOf(game, played(id, `other ${other}`, other % 2 ? 12 : 0).view)).toBe(false);
    }
  });

  it('is known after an undo, a move ahead, and with a mistyped card', () => {
    const now = played('spider-4', 'own', 30);
    expect(isTableOf(now.play('undo', 'undo').game, now.view)).toBe(true);
    const moves = legalPlays(now.game.variant, now.game.table).filter(({ kind }) => kind === 'move');
    expect(moves.length).toBeGreaterThan(0);
    for (const move of now.legal.slice(0, moves.length)) expect(isTableOf(now.game, now.play(move).view)).toBe(true);
    const { game, view } = played('spider-4', 'own', 0);
    const mistyped = view.columns[0].with(-1, view.columns[0].at(-1).startsWith('K') ? 'AS' : 'KS');
    expect(isTableOf(game, { ...view, columns: view.columns.with(0, mistyped) })).toBe(true);
  });
});
