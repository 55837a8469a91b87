// Makes a position of a typed table or of JSON, and works out the game where none is named.
import {
  NOT_A_RECORD,
  type Outcome,
  type KnownTable,
  type Refusal,
  VARIANTS,
  VARIANT_IDS,
  type Variant,
  type VariantId,
  accept,
  fieldOf,
  isObject,
  parseKnown,
  parseVariant,
  refuse,
  stockSizeOf,
} from '@spinneret/engine';
import { phrase } from '@spinneret/words';
import { arrange } from './arrange.ts';
import { cardsOf } from './cells.ts';
import { type Layout, TypedTable, filled } from './typed-table.ts';

export interface ReadOptions {
  /** The game of an input that names none. */
  readonly variant?: VariantId;
  readonly layout?: Layout;
}

/** A refusal that one of these choices would settle. */
export interface Question extends Refusal {
  readonly variants?: readonly VariantId[];
  readonly layouts?: readonly Layout[];
}

export type TableOutcome = Outcome<KnownTable> | Question;

/** Reads the input as one game. Null where it is not even of that game's shape. */
type Attempt = (variant: Variant) => TableOutcome | null;

const LAYOUTS: readonly Layout[] = ['columns', 'rows'];

function eitherLayout(variant: Variant, table: TypedTable, chosen?: Layout): TableOutcome | null {
  const said = chosen ?? table.layout;
  const asSaid = said && arrange(variant, table, said);
  if (asSaid) return asSaid;
  const readings = LAYOUTS.flatMap((layout) => arrange(variant, table, layout) ?? []);
  const [first, second] = readings.filter((reading) => reading.ok);
  if (second && JSON.stringify(first) !== JSON.stringify(second))
    return { ...refuse('notation.whichLayout'), layouts: LAYOUTS };
  return (
    first ??
    readings.find((reading) => !reading.ok && !reading.key.startsWith('notation.faceDown')) ??
    readings[0] ??
    null
  );
}

/** Whether play could lead to it: no game adds to its stock, or turns a card face down. */
function couldArise({ variant, columns, stock }: KnownTable): boolean {
  const hidden = columns.flatMap(({ down }) => down).length;
  return stock.length <= stockSizeOf(variant) && hidden <= variant.faceDown.reduce((sum, count) => sum + count);
}

function inferGame(games: readonly VariantId[], attempt: Attempt, shapeless: Refusal): TableOutcome {
  const tried = games.flatMap((id) => {
    const outcome = attempt(VARIANTS[id]);
    return outcome ? [{ id, outcome }] : [];
  });
  const fitting = tried.filter(({ outcome }) =>
    outcome.ok ? couldArise(outcome.value) : 'layouts' in outcome || outcome.key === 'notation.whichSets',
  );
  // Any whole deck is also what is left of two, so a game in which no card is missing comes first.
  const whole = fitting.filter(({ outcome }) =>
    outcome.ok ? outcome.value.collected.length === 0 : 'layouts' in outcome,
  );
  const [only, ...others] = [whole, fitting, tried].find((list) => list.length > 0) ?? [];
  if (!only) return shapeless;
  if (others.length === 0) return only.outcome;
  const variants = [only, ...others].map(({ id }) => id);
  return {
    ...refuse(fitting.length > 0 ? 'notation.whichGame' : 'notation.noGame', { ids: variants.join(', ') }),
    variants,
  };
}

function fromTyped(table: TypedTable, { variant, layout }: ReadOptions): TableOutcome {
  const games = variant && table.games?.length !== 1 ? [variant] : (table.games ?? VARIANT_IDS);
  const lines = filled(table.lines);
  const found = { lines: lines.length, cards: cardsOf(lines[0]!).length };
  const [{ id, heights }] = games.map((each) => VARIANTS[each]) as [Variant];
  const shapeless =
    games.length === 1
      ? refuse('notation.shapeOfGame', { game: phrase(`variant.${id}`), wanted: heights.length, ...found })
      : refuse('notation.shape', found);
  return inferGame(games, (each) => eitherLayout(each, table, layout), shapeless);
}

/** Solvitaire writes face-down cards in lower case, and deals from the end of its stock. */
function fromSolvitaire(piles: unknown[], stock: unknown): Record<string, unknown> {
  const placed = (card: unknown): unknown => (typeof card === 'string' && /[a-z]/.test(card) ? `#${card}` : card);
  const columns = piles.map((pile) => (Array.isArray(pile) ? pile.map(placed) : pile));
  return { columns, stock: Array.isArray(stock) ? [...(stock as unknown[])].reverse() : (stock ?? []) };
}

function fromJson(input: Record<string, unknown>, { variant }: ReadOptions): TableOutcome {
  const piles = fieldOf(input, 'tableau piles');
  const fields = Array.isArray(piles) ? fromSolvitaire(piles, fieldOf(input, 'stock')) : input;
  const columns = fieldOf(fields, 'columns');
  if (!Array.isArray(columns)) return NOT_A_RECORD;
  const attempt: Attempt = (each) =>
    variant || each.heights.length === columns.length ? parseKnown(each, fields) : null;
  return inferGame(variant ? [variant] : VARIANT_IDS, attempt, refuse('notation.width', { count: columns.length }));
}

/** The options, with the game that a JSON object names in place of theirs. */
export function withNamedGame(input: unknown, options: ReadOptions): Outcome<ReadOptions> {
  const name = isObject(input) ? fieldOf(input, 'variant') : undefined;
  if (name === undefined) return accept(options);
  const variant = parseVariant(name);
  return variant.ok ? accept({ ...options, variant: variant.value.id }) : variant;
}

/** Reads a typed table, or a position or a view in our JSON or Solvitaire's. */
export function tableFrom(input: unknown, options: ReadOptions): TableOutcome {
  if (input instanceof TypedTable) return fromTyped(input, options);
  return isObject(input) ? fromJson(input, options) : NOT_A_RECORD;
}
