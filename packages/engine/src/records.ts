import { type Action, formatAction, parseAction } from './actions.ts';
import { type Fields, fieldOf, isObject, strayActionsRefusal } from './fields.ts';
import { type Game, applyAction, startGame } from './game.ts';
import { type Outcome, accept, causeOf, quote, readEach, refuse } from './outcome.ts';
import { parsePosition } from './positions.ts';
import { type Position, revealFrom, viewOfPosition } from './table.ts';
import { type Variant, type VariantId, parseVariant } from './variants.ts';

export interface GameRecord {
  readonly variant: Variant;
  readonly start: Position;
  readonly actions: readonly Action[];
}

/** A record in the public notation. */
export interface RecordNotation {
  variant: VariantId;
  start: Position;
  actions: string[];
}

/** Peeks are left out: they change no card, and the public notation has no word for them. */
export function formatRecord({ variant, start, actions }: GameRecord): RecordNotation {
  return { variant: variant.id, start, actions: actions.filter(({ kind }) => kind !== 'peek').map(formatAction) };
}

export const RECORD_EXAMPLE = '{"variant": "spider-2", "start": {"columns": […], "stock": […]}, "actions": […]}';

/** The answer to what is no record at all, such as another program's file. */
export const NOT_A_RECORD = refuse('notation.notRecord', { example: RECORD_EXAMPLE });

/** Checks the shape and the start position. `replayRecord` checks the actions against the rules. */
export function parseRecord(input: unknown): Outcome<GameRecord> {
  if (!isObject(input)) return refuse('notation.record', { found: quote(input) });
  // The body of an import wraps its record.
  const wrapped = fieldOf(input, 'start') === undefined && fieldOf(input, 'record');
  const fields = isObject(wrapped) ? wrapped : input;
  const [named, opening] = [fieldOf(fields, 'variant'), fieldOf(fields, 'start')];
  if (named === undefined && opening === undefined) return NOT_A_RECORD;
  const variant = parseVariant(named);
  if (!variant.ok) return variant;
  const start = parsePosition(variant.value, opening);
  if (!start.ok) return refuse('notation.inStart', { fault: causeOf(start) });
  const listed = fieldOf(fields, 'actions') ?? [];
  if (!Array.isArray(listed)) return refuse('notation.list', { place: 'actions', found: quote(listed) });
  const stray = listed.length === 0 && strayActionsRefusal({ ...fields, ...input }, opening as Fields);
  if (stray) return stray;
  const actions = readEach(listed, (item: unknown, index) => {
    const action = parseAction(item);
    return action.ok ? action : refuse('notation.inAction', { number: index + 1, fault: causeOf(action) });
  });
  return actions.ok ? accept({ variant: variant.value, start: start.value, actions: actions.value }) : actions;
}

/** The game at the end of a record. `visit` is given the game before each action. With `from`, the actions follow that game. */
export function replayRecord(
  record: GameRecord,
  visit?: (before: Game, action: Action) => void,
  from?: Game,
): Outcome<Game> {
  const reveal = revealFrom(record.start);
  let game = from ?? startGame(record.variant, viewOfPosition(record.start));
  for (const action of record.actions) {
    const next = applyAction(game, action, reveal);
    if (!next.ok) {
      return refuse('notation.illegalAction', {
        number: game.seq + 1,
        action: formatAction(action),
        fault: causeOf(next),
      });
    }
    visit?.(game, action);
    game = next.value;
  }
  return accept(game);
}
