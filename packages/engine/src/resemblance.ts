// Knows a table again under other suits, or with its columns in another order. Only cards that show are compared, so
// an answer says nothing about a hidden one.
import { type Card, SET_LENGTH, rankOf } from './cards.ts';
import { type Game, applyAction } from './game.ts';
import { FACE_DOWN, type View, viewOf } from './table.ts';

/** Two opening tables of Spider share this many landmarks a few times in a million. */
const LEAST_LANDMARKS = 9;
const LEAST_SHARE = 0.75;
/** How many plays back, and how many undone ones forward, a game's tables are compared. */
const REACH = 100;

/** Equal for tables that show the same ranks in the same piles. */
export function outlineOf({ columns, stock }: View): string {
  return [stock, ...columns.map((cards) => cards.map((card) => card.charAt(0)).join('')).sort()].join();
}

/** Each face-up card that lies out of order, with what it lies on. Most moves change none of them, or one. */
function landmarksOf({ columns }: View): string[] {
  return columns.flatMap((cards) =>
    cards.flatMap((card, depth) => {
      if (card === FACE_DOWN) return [];
      const below: Card | typeof FACE_DOWN = cards[depth - 1] ?? FACE_DOWN;
      if (below === FACE_DOWN) return [`${rankOf(card)}#${depth}`];
      return rankOf(below) === (rankOf(card) % SET_LENGTH) + 1 ? [] : [`${rankOf(card)}/${rankOf(below)}`];
    }),
  );
}

/** Whether two tables are the same but for a mistyped card or a few moves. */
function resembles(one: View, other: View): boolean {
  if (one.stock !== other.stock) return false;
  if (outlineOf(one) === outlineOf(other)) return true;
  const [own, unmatched] = [landmarksOf(one), landmarksOf(other)];
  const most = Math.max(own.length, unmatched.length);
  const shared = own.filter((mark) => unmatched.includes(mark) && unmatched.splice(unmatched.indexOf(mark), 1));
  return shared.length >= Math.max(LEAST_LANDMARKS, LEAST_SHARE * most);
}

/** Whether a view resembles a game's table, or one that undo or redo would bring back. */
export function isTableOf(game: Game, view: View): boolean {
  return (['undo', 'redo'] as const).some((kind) => {
    let reached = game;
    for (let steps = 0; steps <= REACH; steps++) {
      if (reached.table.stock.length === view.stock && resembles(view, viewOf(reached.table))) return true;
      const next = applyAction(reached, { kind });
      if (!next.ok) break;
      reached = next.value;
    }
    return false;
  });
}
