// Stand-ins for honest people. Each sees only the table, and shares nothing with another but common sense.
import {
  type Game,
  type Move,
  type Play,
  type Position,
  type Variant,
  applyAction,
  faceAt,
  legalMoves,
  playRefusal,
  rankOf,
  revealFrom,
  runLength,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { createHash } from 'node:crypto';

const DEAL = { kind: 'deal' } as const;
const MOST_PLAYS = 400;

/** Numbers from 0 to 1, the same for the same name. */
function streamOf(name: string): () => number {
  let drawn = 0;
  return () => createHash('sha256').update(`${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

/** What a move has in its favour, or null if it gains nothing. */
function meritsOf({ variant, table }: Game, { from, to, count }: Move): number[] | null {
  const [source, target] = [table.columns[from]!, table.columns[to]!];
  const left = source.cards.length - count;
  const fills = target.cards.length === 0;
  const run = runLength(variant, source);
  const joined = count + (fills ? 0 : runLength(variant, target));
  if (fills ? left === 0 || count < run : joined <= run) return null;
  const turns = left > 0 && left === source.faceDown;
  const rank = rankOf(faceAt(source, left)!) / 13;
  return [2 * +turns, 2 * +(left === 0), -3 * +fills, -2 * +(count < run), rank, joined / 13, -source.faceDown / 5];
}

/**
 * Plays a deal with no undo, always making the move that it likes best. `spread` is how far its tastes, and its whim
 * at each move, stray from those of other players: at 0 all would play the same game.
 */
export function playAlone(variant: Variant, start: Position, name: string, spread: number): Play[] {
  const random = streamOf(name);
  const stray = (): number => spread * (2 * random() - 1);
  const tastes = Array.from({ length: 7 }, () => 1 + stray());
  const reveal = revealFrom(start);
  const plays: Play[] = [];
  let game = startGame(variant, viewOfPosition(start));
  function make(play: Play): void {
    plays.push(play);
    game = unwrap(applyAction(game, play, reveal));
  }
  function favourite(meritsFor: (move: Move) => number[] | null): Move | undefined {
    const rated = legalMoves(variant, game.table).flatMap((move) => {
      const merits = meritsFor(move);
      return merits ? { move, worth: merits.reduce((sum, merit, index) => sum + merit * tastes[index]!, stray()) } : [];
    });
    return rated.sort((one, other) => other.worth - one.worth)[0]?.move;
  }
  const heightOf = (column: number): number => game.table.columns[column]!.cards.length;

  while (game.status === 'playing' && plays.length < MOST_PLAYS) {
    const move = favourite((each) => meritsOf(game, each));
    if (!move && game.table.stock.length === 0) break;
    // The stock waits for every column to be filled, which may take splitting a run.
    while (!move && playRefusal(variant, game.table, DEAL)) {
      make(favourite(({ from, to, count }) => (heightOf(to) === 0 && count < heightOf(from) ? [] : null))!);
    }
    make(move ?? DEAL);
  }
  return plays;
}
