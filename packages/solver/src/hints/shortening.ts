// A beam often reaches its best position by a roundabout way. Each move is therefore left out in turn, to see whether
// the others still lead to the same table.
import { type Game, type Move, type Play, type Table, applyAction, awaitsFaces, unwrap } from '@spinneret/engine';

/** A move by the ids of its cards, which holds wherever they lie. With no `bed`, the card goes to an empty column. */
interface Intent {
  readonly card: number;
  readonly bed: number | undefined;
}

interface Path {
  readonly moves: Move[];
  /** The game before each move, and after the last. */
  readonly games: Game[];
}

function intentOf({ columns }: Table, { from, to, count }: Move): Intent {
  return { card: columns[from]!.cards.at(-count)!.id, bed: columns[to]!.cards.at(-1)?.id };
}

/** Null if the card already lies there. */
function moveFor({ columns }: Table, { card, bed }: Intent): Move | null | undefined {
  for (const [from, { cards }] of columns.entries()) {
    const index = cards.findLastIndex(({ id }) => id === card);
    if (index < 0) continue;
    if (cards[index - 1]?.id === bed) return null;
    const to = columns.findIndex((column) => column.cards.at(-1)?.id === bed);
    return to < 0 ? undefined : { kind: 'move', from, to, count: cards.length - index };
  }
  return undefined;
}

/** The same for tables that differ only in the order of their columns, or in which of two equal cards lies where. */
function layoutOf({ columns }: Table): string {
  return columns
    .map(({ cards }) => cards.map(({ id, face }) => face ?? id).join())
    .sort()
    .join('/');
}

/** The path without one of its moves, and without any later one that cannot be made then. */
function without({ moves, games }: Path, left: number): Path {
  const path: Path = { moves: moves.slice(0, left), games: games.slice(0, left + 1) };
  for (let index = left + 1; index < moves.length; index++) {
    const game = path.games.at(-1)!;
    if (awaitsFaces(game.table)) break;
    const move = moveFor(game.table, intentOf(games[index]!.table, moves[index]!));
    const outcome = move && applyAction(game, move);
    if (!outcome?.ok) continue;
    path.moves.push(move!);
    path.games.push(outcome.value);
  }
  return path;
}

/** A line to the same table, with no move that could be left out. Only its last play may show a new card. */
export function shortened(game: Game, line: readonly Play[]): Play[] {
  const moves = line.filter((play) => play.kind === 'move');
  if (moves.length < 2) return [...line];
  let path: Path = { moves, games: [game] };
  for (const move of moves) path.games.push(unwrap(applyAction(path.games.at(-1)!, move)));
  const end = layoutOf(path.games.at(-1)!.table);
  for (let left = moves.length - 2; left >= 0; left--) {
    const shorter = without(path, left);
    if (layoutOf(shorter.games.at(-1)!.table) === end) path = shorter;
  }
  return [...path.moves, ...line.slice(moves.length)];
}
