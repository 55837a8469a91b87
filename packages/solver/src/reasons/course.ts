import { type Game, type Play, type Table, type Variant, type View, startGame, viewOf } from '@spinneret/engine';
import { follow } from '../hints/lines.ts';

/** A line played out on a view, as far as the first unseen card. */
export interface Course {
  readonly variant: Variant;
  readonly plays: readonly Play[];
  /** The game and its table before each play, and after the last. */
  readonly games: readonly Game[];
  readonly tables: readonly Table[];
  readonly start: Table;
  /** Where the moves leave the cards: before the stock deals, if it does. */
  readonly end: Table;
  readonly deals: boolean;
  /** The column in which a move turns a card. */
  readonly turned: number | null;
  readonly won: boolean;
}

export function courseOf(variant: Variant, view: View, line: readonly Play[]): Course {
  const games = [startGame(variant, view), ...follow(variant, view, line)];
  const tables = games.map(({ table }) => table);
  const plays = line.slice(0, tables.length - 1);
  const deals = plays.at(-1)?.kind === 'deal';
  const [start, end] = [tables[0]!, tables.at(deals ? -2 : -1)!];
  const turned = end.columns.findIndex(({ faceDown }, place) => faceDown < start.columns[place]!.faceDown);
  const won = games.at(-1)!.status === 'won';
  return { variant, plays, games, tables, start, end, deals, turned: turned < 0 ? null : turned, won };
}

export function showsCard({ deals, turned }: Course): boolean {
  return deals || turned !== null;
}

/** Whether two lines come to the same thing, in whatever order and through whichever empty columns. */
export function endAlike(one: Course, other: Course): boolean {
  const look = ({ end }: Course): string => viewOf(end).columns.map(String).sort().join('/');
  return one.deals === other.deals && look(one) === look(other);
}

export function emptyPlaces({ columns }: Table): number[] {
  return columns.flatMap(({ cards }, place) => (cards.length === 0 ? [place] : []));
}
