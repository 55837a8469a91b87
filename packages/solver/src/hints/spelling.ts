import {
  type Game,
  type Move,
  type Play,
  type Reveal,
  SET_LENGTH,
  applyAction,
  awaitsFaces,
  carryPile,
  landsOn,
  rankOf,
  suitedLength,
  topFace,
} from '@spinneret/engine';
import { isSwap, playOf } from '../search/codes.ts';

interface Spelled {
  readonly game: Game;
  readonly plays: Play[];
  /** Whether every step so far could be made. A set that is collected halfway through a swap leaves it unfinished. */
  readonly whole: boolean;
}

/** Makes a play, or the moves that carry its pile. */
function make(before: Spelled, step: Play, reveal?: Reveal): Spelled {
  let { game } = before;
  const plays = [...before.plays];
  for (const play of (step.kind === 'move' && carryPile(game.variant, game.table, step)) || [step]) {
    const outcome = before.whole && !awaitsFaces(game.table) && applyAction(game, play, reveal);
    if (!outcome || !outcome.ok) return { game, plays, whole: false };
    game = outcome.value;
    plays.push(play);
  }
  return { game, plays, whole: true };
}

/** One pile waits on a top card or in a gap, while the other takes its place. It is the one that takes fewer moves. */
function swap(before: Spelled, { from, to, count }: Move, reveal?: Reveal): Spelled {
  const { variant, table } = before.game;
  const rankOnTop = (place: number): number => rankOf(topFace(table.columns[place]!)!);
  const foot = table.columns[from]!.cards.at(-count)!.face!;
  const returned = count + rankOnTop(from) - rankOnTop(to);
  const onCard = table.columns.findIndex((column) => {
    const top = topFace(column);
    return top && landsOn(variant, foot, top) && suitedLength(variant, column) + Math.max(count, returned) < SET_LENGTH;
  });
  const rest = onCard >= 0 ? onCard : table.columns.findIndex(({ cards }) => cards.length === 0);
  const by = (first: number, waiting: number, second: number, moving: number): Spelled =>
    [
      { from: first, to: rest, count: waiting },
      { from: second, to: first, count: moving },
      { from: rest, to: second, count: waiting },
    ].reduce((made, move) => make(made, { kind: 'move', ...move }, reveal), before);
  const one = by(from, count, to, returned);
  if (one.whole && one.plays.length === before.plays.length + 3) return one;
  const other = by(to, returned, from, count);
  return other.whole && (!one.whole || other.plays.length < one.plays.length) ? other : one;
}

/** The plays that make a search's steps. They stop where a new card shows, unless `reveal` tells what it is. */
export function spellOut(game: Game, steps: readonly number[], reveal?: Reveal): Spelled {
  let spelled: Spelled = { game, plays: [], whole: true };
  for (const step of steps) {
    if (!spelled.whole || awaitsFaces(spelled.game.table)) break;
    const play = playOf(step);
    spelled = isSwap(step) && play.kind === 'move' ? swap(spelled, play, reveal) : make(spelled, play, reveal);
  }
  return spelled;
}
