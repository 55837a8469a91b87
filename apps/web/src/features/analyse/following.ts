// A game that follows one played elsewhere. Its table holds the faces that the player has given, and no others.
import {
  type Action,
  type Card,
  type Game,
  type KnownTable,
  type Outcome,
  type Play,
  type TableCard,
  applyAction,
  awaitsFaces,
  facesOfKnown,
  formatTableCode,
  knownOf,
  lineOf,
  refuse,
  startKnown,
  unwrap,
} from '@spinneret/engine';

/** A card that has just shown in the real game. */
interface Question {
  readonly id: number;
  readonly column: number;
  readonly dealt: boolean;
}

/** Even a win can be taken back, and nothing else can be done until the cards that showed have been named. */
export function act(game: Game, action: Action): Outcome<Game> {
  if (action.kind === 'undo') return applyAction({ ...game, status: 'playing' }, action);
  return awaitsFaces(game.table) ? refuse('analyse.nameFirst') : applyAction(game, action);
}

const undo = (game: Game): Game => unwrap(act(game, { kind: 'undo' }));

/** Makes as many of the plays as can be made. */
export function playOn(game: Game, plays: readonly Play[]): Game {
  let now = game;
  for (const play of plays) {
    const next = act(now, play);
    if (!next.ok) break;
    now = next.value;
  }
  return now;
}

/** The game before its first play, with every card that has been learned since. */
export function startOf(game: Game): Game {
  let now = game;
  while (now.done) now = undo(now);
  return now;
}

function settled(game: Game): Game {
  return awaitsFaces(game.table) ? undo(game) : game;
}

/** The table on show, or while a card is awaited, the one before. */
export function tableOf(game: Game): KnownTable {
  return knownOf(game.variant, settled(game).table);
}

export function questionOf(game: Game): Question | undefined {
  for (const [column, { cards, faceDown }] of game.table.columns.entries()) {
    const id = cards.slice(faceDown).find(({ face }) => !face)?.id;
    if (id !== undefined) return { id, column, dealt: undo(game).table.stock.some((card) => card.id === id) };
  }
  return undefined;
}

/** Gives cards their faces, by id, and makes the plays again: a dealt card may finish a set. */
export function withFaces(game: Game, faces: ReadonlyMap<number, Card | null>): Game {
  const start = startOf(game);
  const named = (cards: readonly TableCard[]): TableCard[] =>
    cards.map(({ id, face }) => ({ id, face: faces.has(id) ? (faces.get(id) ?? null) : face }));
  const columns = start.table.columns.map((column) => ({ ...column, cards: named(column.cards) }));
  const table = { ...start.table, columns, stock: named(start.table.stock) };
  const { seq, plays, undos } = game;
  return { ...playOn({ ...start, table, undone: null }, lineOf(game)), seq, plays, undos };
}

/** The game after `tableOf` it has been corrected. Its moves can still be taken back, if they lead to that table. */
export function corrected(game: Game, table: KnownTable): Game {
  const before = settled(game);
  const faces = facesOfKnown(table);
  const cards = [...before.table.columns.flatMap((column) => column.cards), ...before.table.stock];
  const kept = withFaces(before, new Map(cards.map(({ id }, index) => [id, faces[index] ?? null])));
  const fits = !awaitsFaces(kept.table) && formatTableCode(tableOf(kept)) === formatTableCode(table);
  return playOn(fits ? kept : startKnown(table), before === game ? [] : lineOf(game).slice(-1));
}
