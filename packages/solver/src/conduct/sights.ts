import {
  type Card,
  type Game,
  type GameRecord,
  type Play,
  type Table,
  type Variant,
  applyAction,
  packOf,
  revealFrom,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';

/** All that an honest player knows just before a card is shown for the first time. */
export interface Suspense {
  readonly variant: Variant;
  /** The table before the play that shows it, and the play. */
  readonly before: Table;
  readonly play: Play;
  /** The table after it, with no face on this card, nor on any that the play shows later. */
  readonly table: Table;
  /** The card is on top of this column. */
  readonly column: number;
  /** The plays since the last new card, without this one. */
  readonly recent: readonly Play[];
  /** How many there are of each face that has never been seen. */
  readonly unseen: ReadonlyMap<Card, number>;
}

function withTopFace(table: Table, place: number, face: Card): Table {
  const { cards, faceDown } = table.columns[place]!;
  return {
    ...table,
    columns: table.columns.with(place, { cards: cards.with(-1, { ...cards.at(-1)!, face }), faceDown }),
  };
}

/** Visits each card as it is first seen. One that is shown again, after an undo, is no news. */
export function forEachSight(
  { variant, start, actions }: GameRecord,
  visit: (suspense: Suspense, face: Card) => void,
): void {
  const faceOf = revealFrom(start);
  let game: Game = startGame(variant, viewOfPosition(start));
  const unseen = new Map<Card, number>();
  for (const face of packOf(variant)) unseen.set(face, (unseen.get(face) ?? 0) + 1);
  const see = (face: Card | null): unknown =>
    face && (unseen.get(face) === 1 ? unseen.delete(face) : unseen.set(face, unseen.get(face)! - 1));
  for (const { cards } of game.table.columns) for (const { face } of cards) see(face);
  for (const face of packOf({ ...variant, suits: start.collected })) see(face);

  let recent: Play[] = [];
  for (const action of actions) {
    const before = game;
    const shown: number[] = [];
    game = unwrap(applyAction(game, action, (id) => (shown.push(id), faceOf(id))));
    if (action.kind === 'undo') recent.pop();
    if (game.plays === before.plays || !game.done) continue;
    const { play } = game.done;
    if (shown.length === 0) {
      recent.push(play);
      continue;
    }
    // Played again without the faces, so that nothing on the table can follow from them.
    let { table } = unwrap(applyAction(before, action));
    for (const id of shown) {
      const face = faceOf(id)!;
      const column = table.columns.findIndex(({ cards }) => cards.at(-1)?.id === id);
      if (column >= 0) {
        visit({ variant, before: before.table, play, table, column, recent, unseen }, face);
        table = withTopFace(table, column, face);
      }
      see(face);
    }
    recent = [];
  }
}
