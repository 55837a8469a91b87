import { type Game, type Play, type Variant, type View, progressOf, startGame } from '@spinneret/engine';
import { type Phrase, phrase } from '@spinneret/words';

function emptyPlaces({ table }: Game): number[] {
  return table.columns.flatMap((column, place) => (column.cards.length === 0 ? [place] : []));
}

function beforeDeal(start: Game, games: readonly Game[], line: readonly Play[]): Phrase {
  const moves = line.length - 1;
  if (moves === 0) return phrase('hint.deal');
  const ready = games[moves - 1]!;
  if (ready.table.sets.length > start.table.sets.length) return phrase('hint.collectThenDeal');
  const gaps = emptyPlaces(start).length;
  if (emptyPlaces(ready).length > gaps) return phrase('hint.emptyThenDeal');
  if (gaps === 0 || emptyPlaces(ready).length > 0) return phrase('hint.tidyThenDeal');
  return phrase(moves === gaps ? 'hint.fillThenDeal' : 'hint.tidyAndFillThenDeal', { gaps });
}

function gainOf(start: Game, end: Game, moves: number): Phrase {
  const length = { moves, movesInWords: phrase('hint.number', { count: moves }) };
  if (end.status === 'won') return phrase('hint.wins', length);
  const turns = progressOf(end).turned > 0;
  const sets = end.table.sets.length - start.table.sets.length;
  if (sets > 0) {
    const setsInWords = phrase('hint.number', { count: sets });
    return phrase(turns ? 'hint.collectsAndTurns' : 'hint.collects', { sets, setsInWords, ...length });
  }
  if (emptyPlaces(end).length > emptyPlaces(start).length) {
    const column = emptyPlaces(end).find((place) => !emptyPlaces(start).includes(place))! + 1;
    return phrase(turns ? 'hint.emptiesAndTurns' : 'hint.empties', { column, ...length });
  }
  return phrase('hint.turns', length);
}

/** Why a line is worth playing, in a few words. `games` holds the game after each of its plays. */
export function reasonFor(variant: Variant, view: View, line: readonly Play[], games: readonly Game[]): Phrase {
  const start = startGame(variant, view);
  return line.at(-1)?.kind === 'deal' ? beforeDeal(start, games, line) : gainOf(start, games.at(-1)!, line.length);
}
