import { type Action, formatAction, parseAction } from './actions.ts';
import { type Game, applyAction, startGame } from './game.ts';
import { type Outcome, accept, causeOf, quote, readEach, refuse } from './outcome.ts';
import { isObject, parsePosition } from './positions.ts';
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

/** Checks the shape and the start position. `replayRecord` checks the actions against the rules. */
export function parseRecord(input: unknown): Outcome<GameRecord> {
  if (!isObject(input)) {
    return refuse('notation.record', { found: quote(input) });
  }
  const variant = parseVariant(input.variant);
  if (!variant.ok) return variant;
  const start = parsePosition(variant.value, input.start);
  if (!start.ok) return refuse('notation.inStart', { fault: causeOf(start) });
  const listed = input.actions ?? [];
  if (!Array.isArray(listed)) return refuse('notation.list', { place: 'actions', found: quote(listed) });
  const actions = readEach(listed, (item: unknown, index) => {
    const action = parseAction(item);
    return action.ok ? action : refuse('notation.inAction', { number: index + 1, fault: causeOf(action) });
  });
  return actions.ok ? accept({ variant: variant.value, start: start.value, actions: actions.value }) : actions;
}

/** The game at the end of a record. `visit` is given the game before each action. */
export function replayRecord(record: GameRecord, visit?: (before: Game, action: Action) => void): Outcome<Game> {
  const reveal = revealFrom(record.start);
  let game = startGame(record.variant, viewOfPosition(record.start));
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
