// Reads the cards of one line of a typed table.
import { FACE_DOWN, RANKS, meansUnknown, parseCard, rankOf, suitOf } from '@spinneret/engine';

/** A place that holds no card. */
export const GAP = '';

/** A card as the engine reads it, `##` or a gap, and where in the line it stood. */
export interface Cell {
  readonly text: string;
  readonly offset: number;
}

export interface CardLine {
  readonly cells: Cell[];
  /** What could not be read as cards. */
  readonly words: string[];
  /** Whether it says of any card that it lies face down, or gives their number. */
  readonly marksHidden: boolean;
  /** Whether runs of spaces line its cards up under others. */
  readonly padded: boolean;
}

/** Two whole decks with no spaces are shorter. The patterns below are slow on a much longer word. */
const MAX_WORD_LENGTH = 300;

const DELIMITER = /[,;\t|、]/;
const GAP_WORD = /^([-_.·–—]{1,3}|\[\]|empty|none)$/i;
const HIDDEN_COUNT = /^(?:\((\d\d?)\)|(\d\d?)[x×*][#?]*|[#?]+[x×*](\d\d?))$/i;
const SUITED_CARD = /(?:10|[1-9TJQKA])[SHDC♠♥♦♣♤♡♢♧]/gi;

/** A card in the notation. A rank alone stays alone, since only the game says whether that is enough. */
function cardIn(word: string): string | undefined {
  return parseCard(word) ?? parseCard(word, 'S')?.charAt(0);
}

/** `9H-5H` or `9-5H` is a run. Where the two ends make none, the dash only parts two cards. */
function runIn(word: string): string[] | undefined {
  const ends = word.split(/[-–—]|\.\.+/).map(cardIn);
  if (ends.length < 2 || !ends.every((end) => end !== undefined)) return undefined;
  const suit = ends.find((end) => end.length === 2)?.charAt(1) ?? '';
  const [high, low] = ends.map((end) => parseCard(end.length === 2 ? end : end + suit, 'S')!);
  if (ends.length > 2 || suitOf(high!) !== suitOf(low!) || rankOf(high!) <= rankOf(low!)) return ends;
  return RANKS.slice(rankOf(low!) - 1, rankOf(high!))
    .reverse()
    .map((rank) => rank + suit);
}

function cellsIn(bracketed: string): string[] | undefined {
  if (bracketed.length > MAX_WORD_LENGTH) return undefined;
  if (GAP_WORD.test(bracketed)) return [GAP];
  const word = bracketed.replace(/^["'[]+|["'\].]+$/g, '');
  if (meansUnknown(word)) return [FACE_DOWN];
  const count = HIDDEN_COUNT.exec(word)?.slice(1).find(Boolean);
  if (count) return Array<string>(Number(count)).fill(FACE_DOWN);
  const covered = cardIn(/^(?:[#*](.+)|<(.+)>|\((.+)\))$/.exec(word)?.slice(1).find(Boolean) ?? '');
  if (covered) return [`#${covered}`];
  const card = cardIn(word);
  if (card) return [card];
  return word && word.replace(SUITED_CARD, '') === ''
    ? word.match(SUITED_CARD)!.map((each) => cardIn(each)!)
    : runIn(word);
}

export function readCells(text: string): CardLine {
  const line = text
    .replace(/\(?\b(\d\d?) (?:face[ -]?down|hidden|down)(?: cards?)?\b\)?/gi, '($1)')
    .replace(/\b(10|[2-9TJQKA]) ([♠♥♦♣♤♡♢♧]|[SHDC]\b)(?![\dTJQKA])/gi, '$1$2 ');
  const fields = line.split(DELIMITER);
  const cells: Cell[] = [];
  const words: string[] = [];
  let marksHidden = false;
  for (const field of fields) {
    if (fields.length > 1 && /^[\s"]*$/.test(field)) cells.push({ text: GAP, offset: 0 });
    else {
      for (const { 0: word, index } of field.matchAll(/\S+/g)) {
        const found = cellsIn(word);
        if (found) cells.push(...found.map((each) => ({ text: each, offset: index })));
        else words.push(word);
        marksHidden ||= found?.length === 0 || found?.[0]?.startsWith('#') === true;
      }
    }
  }
  return { cells, words, marksHidden, padded: fields.length === 1 && /^\s|\s\s\S/.test(text) };
}

export function cardsOf({ cells }: CardLine): string[] {
  return cells.map(({ text }) => text).filter((text) => text !== GAP);
}
