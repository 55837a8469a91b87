import { type Game, type Play, type Variant, type View, progressOf, startGame } from '@spinneret/engine';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

function inMoves(count: number): string {
  return count === 1 ? '' : ` in ${NUMBER_WORDS[count] ?? count} moves`;
}

function emptyPlaces({ table }: Game): number[] {
  return table.columns.flatMap((column, place) => (column.cards.length === 0 ? [place] : []));
}

function beforeDeal(start: Game, games: readonly Game[], line: readonly Play[]): string {
  const moves = line.length - 1;
  if (moves === 0) return 'Nothing more to gain here, so deal';
  const ready = games[moves - 1]!;
  if (ready.table.sets.length > start.table.sets.length) return 'Collect a set, then deal';
  const gaps = emptyPlaces(start).length;
  if (emptyPlaces(ready).length > gaps) return 'Empty a column, then deal';
  if (gaps === 0 || emptyPlaces(ready).length > 0) return 'Tidy up, then deal';
  const fill = gaps === 1 ? 'the gap' : 'the gaps';
  return moves === gaps ? `Fill ${fill}, then deal` : `Tidy up and fill ${fill}, then deal`;
}

/** Why a line is worth playing, in a few words. `games` holds the game after each of its plays. */
export function reasonFor(variant: Variant, view: View, line: readonly Play[], games: readonly Game[]): string {
  const start = startGame(variant, view);
  const end = games.at(-1)!;
  if (line.at(-1)?.kind === 'deal') return beforeDeal(start, games, line);
  if (end.status === 'won') return `Wins the game${inMoves(line.length)}`;

  const gains: string[] = [];
  const sets = end.table.sets.length - start.table.sets.length;
  if (sets > 0) gains.push(sets === 1 ? 'collects a set' : `collects ${NUMBER_WORDS[sets]} sets`);
  else if (emptyPlaces(end).length > emptyPlaces(start).length) {
    const emptied = emptyPlaces(end).find((place) => !emptyPlaces(start).includes(place))!;
    gains.push(`empties column ${emptied + 1}`);
  }
  if (progressOf(end).turned > 0) gains.push('turns a card');
  const text = gains.join(' and ') + inMoves(line.length);
  return text.charAt(0).toUpperCase() + text.slice(1);
}
