import {
  type Game,
  type GameRecord,
  type Play,
  type Position,
  type Table,
  type Variant,
  applyAction,
  carryAt,
  isWhollyOpen,
  revealFrom,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { giveWay } from '../../platform/lanes.ts';
import { SLICE } from '../games/logs.ts';
import type { TimedAction } from '../games/packed-log.ts';
import { Keys } from './keys.ts';

/** One play, as the marks see it. */
export interface Footprint {
  /** Equal for two plays that move the same cards between the same two columns, whatever the other columns hold. */
  key: number;
  at: number;
  /** If this is the first play to move or cover a card that the game has shown, when that card was shown. */
  answers?: number;
  /** Whether it turns a card or deals. */
  shows: boolean;
  /** Whether it is a later move of a mixed pile's carry, all of which one drag makes. */
  carried?: boolean;
  /** Honest openings are much alike. In the ending Finish may be playing. */
  phase: 'opening' | 'middle' | 'ending';
}

export interface Trail {
  /** The moves and deals that the player made, undone or not. A redo is not one, since its key repeats when held. */
  made: Footprint[];
  /** The plays that lead to the last table, without those that were undone or that went round in a circle. */
  line: Footprint[];
  /** Whether each card has only one place to go, which makes honest lines alike from end to end. */
  narrow?: boolean;
}

interface Step {
  print: Footprint;
  /** The table that it was played on. */
  from: number;
}

function unseenOn({ columns, stock }: Table): number {
  return columns.reduce((sum, { faceDown }) => sum + faceDown, stock.length);
}

/**
 * The opening lasts until the first deal, and the ending begins once no card is hidden. A game that hides nothing has
 * neither. A narrow one has no opening, since its one deal may come last.
 */
function phaseOf(variant: Variant, table: Table, start: Position): Footprint['phase'] {
  if (isWhollyOpen(variant)) return 'middle';
  if (unseenOn(table) === 0) return 'ending';
  return table.stock.length === start.stock.length && !isNarrow(variant) ? 'opening' : 'middle';
}

function isNarrow({ lands }: Variant): boolean {
  return lands === 'suit';
}

/** When the later was shown of the card that a play lifts and the card that it covers. Each is answered only once. */
function answer(unanswered: Map<number, number>, { columns }: Table, play: Play): number | undefined {
  if (play.kind === 'deal') return undefined;
  let latest: number | undefined;
  for (const card of [columns[play.from]?.cards.at(-play.count), columns[play.to]?.cards.at(-1)]) {
    const shownAt = card && unanswered.get(card.id);
    if (card && shownAt !== undefined) {
      unanswered.delete(card.id);
      latest = Math.max(latest ?? shownAt, shownAt);
    }
  }
  return latest;
}

function withoutCircles(path: Step[], end: number): Footprint[] {
  const lastVisit = new Map<number, number>();
  path.forEach(({ from }, index) => lastVisit.set(from, index));
  lastVisit.set(end, path.length);
  const line: Footprint[] = [];
  for (let step = path[0]; step;) {
    const index = lastVisit.get(step.from)!;
    if (index < path.length) line.push(path[index]!.print);
    step = path[index + 1];
  }
  return line;
}

/** `games` holds the game at each `seq`, and `prints` the plays by the `seq` that they were made at. */
async function noteCarries(games: Game[], prints: Map<number, Footprint>): Promise<void> {
  let end = 0;
  for (const [seq, print] of prints) {
    if (seq % SLICE === SLICE - 1) await giveWay();
    if (seq < end) print.carried = true;
    else end = seq + (carryAt(games, seq)?.length ?? 1);
  }
}

/** Replays a log, a slice at a time. `beganAt` is when the opening table was shown. */
export async function trailOf(
  { variant, start }: Omit<GameRecord, 'actions'>,
  log: TimedAction[],
  beganAt = log[0]?.at,
): Promise<Trail> {
  const faces = revealFrom(start);
  const unanswered = new Map<number, number>();
  const made: Footprint[] = [];
  const path: Step[] = [];
  let game = startGame(variant, viewOfPosition(start));
  const games = [game];
  const prints = new Map<number, Footprint>();
  const keys = new Keys(game.table);
  for (const { action, at } of log) {
    if (game.seq % SLICE === SLICE - 1) await giveWay();
    const before = game;
    game = unwrap(applyAction(game, action, (id) => (unanswered.set(id, at), faces(id))));
    games.push(game);
    if (action.kind === 'undo') path.pop();
    if (game.plays === before.plays || !game.done) continue;

    const { table } = before;
    keys.moveTo(table);
    const answersOpening = made.length === 0 && isWhollyOpen(variant);
    const print: Footprint = {
      key: keys.ofPlay(game.done.play),
      at,
      answers: answer(unanswered, table, game.done.play) ?? (answersOpening ? beganAt : undefined),
      shows: unseenOn(game.table) < unseenOn(table),
      phase: phaseOf(variant, table, start),
    };
    prints.set(before.seq, print);
    path.push({ print, from: keys.ofTable() });
    if (action.kind !== 'redo') made.push(print);
  }
  await noteCarries(games, prints);
  keys.moveTo(game.table);
  return { made, line: withoutCircles(path, keys.ofTable()), narrow: isNarrow(variant) };
}
