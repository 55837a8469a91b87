// Checks the English of a reason against a line, on plain lists of cards. It shares no code with the reasons.
import { type Play, type Variant, type View, packOf } from '@spinneret/engine';

const RANKS = 'A23456789TJQK';
const NUMBERS = ' one two three four five six seven eight nine ten'.split(' ');
const [DOWN, NEW] = ['##', '??'];

const numberOf = (word = 'one') => (/^an?$/.test(word) ? 1 : word === 'no' ? 0 : Number(word) || NUMBERS.indexOf(word));
const shows = (card?: string) => card !== undefined && card !== DOWN && card !== NEW;
const count = <Item>(items: Item[], test: (item: Item) => unknown) => items.filter(test).length;
const gaps = (columns: string[][]) => count(columns, (cards) => cards.length === 0);
const hidden = (cards: string[]) => count(cards, (card) => card === DOWN);

function cardOf(name: string) {
  // A game of one suit has only spades, and does not name them.
  const [rank, , suit = 'spades'] = name.split(' ');
  return (rank === '10' ? 'T' : rank[0]) + suit[0].toUpperCase();
}

function pairsOf(columns: string[][]) {
  return columns.flatMap((cards) =>
    cards.flatMap((card, index) => (shows(card) && shows(cards[index - 1]) ? [[card, cards[index - 1]]] : [])),
  );
}

const copies = (columns: string[][], pair: string[]) => count(pairsOf(columns), (each) => `${each}` === `${pair}`);

/** For each claim that a sentence could make, a test of it. `made` is how many plays have been made when it is said. */
/** The one move that a step's last plays come to, and the first of them. */
type Carry = { play: Play; first: number };

function claimsOf(variant: Variant, view: View, line: readonly Play[], made: number, since: number, carry?: Carry) {
  const follows = (card: string, below: string) => {
    const step = RANKS.indexOf(below[0]) - RANKS.indexOf(card[0]);
    return shows(card) && shows(below) && (step === 1 || (variant.wraps && step === -12));
  };
  const suited = ([card, below]: string[]) => follows(card, below) && card[1] === below[1];
  const lands = ([card, below]: string[]) => (variant.lands === 'suit' ? suited([card, below]) : follows(card, below));
  const isRun = (cards: string[], linked = suited) => cards.slice(1).every((card, at) => linked([card, cards[at]]));
  const travels = ([card, below]: string[]) =>
    ({
      suit: suited([card, below]),
      colour: follows(card, below) && 'HD'.includes(card[1]) === 'HD'.includes(below[1]),
      any: follows(card, below),
      pile: true,
    })[variant.travels];

  const states = [{ columns: view.columns as string[][], sets: [] as string[] }];
  for (const play of line.slice(0, made)) {
    const { columns, sets } = structuredClone(states.at(-1));
    if (play.kind === 'move') columns[play.to].push(...columns[play.from].splice(-play.count));
    for (const cards of columns) {
      while (cards.length >= 13 && isRun(cards.slice(-13))) sets.push(cards.splice(-13)[0][1]);
      if (cards.at(-1) === DOWN) cards[cards.length - 1] = NEW;
    }
    states.push({ columns, sets });
  }
  const [start, { columns: end, sets }] = [states[0].columns, states.at(-1)];
  const last = carry?.play ?? line[made - 1];
  const previous = states[carry?.first ?? made - 1].columns;
  const deals = last.kind === 'deal';
  const turns = (column: string) => end[Number(column) - 1].at(-1) === NEW;
  const turned = end.flat().includes(NEW);
  const takes = (moves?: string) => !deals && made === numberOf(moves);
  const at = (column: string) => end[Number(column) - 1];
  const before = (column: string) => start[Number(column) - 1];
  const gained = (pair: string[]) => copies(end, pair) > copies(start, pair);
  const builds = count(pairsOf(end), suited) + 12 * sets.length > count(pairsOf(start), suited);
  const won = end.flat().length === 0 && view.stock === 0;
  const disorder = (columns: string[][]) => count(pairsOf(columns), (pair) => !lands(pair));
  const moved = last.kind === 'move' && previous[last.from].at(-last.count);

  const hasNewRun = (length: string, column: string) => {
    const runsIn = (cards: string[]) =>
      cards.flatMap((_, first) => {
        const run = cards.slice(first, first + Number(length));
        const longer =
          suited([cards[first], cards[first - 1] ?? NEW]) || suited([cards[first + run.length] ?? NEW, run.at(-1)]);
        return run.length === Number(length) && isRun(run) && !longer ? [run] : [];
      });
    return builds && runsIn(at(column)).some((run) => pairsOf([run]).some(gained));
  };
  const canTurn = (column: string) => {
    const pile = at(column).slice(hidden(at(column)));
    const takesIt = (cards: string[]) =>
      cards.length > 0 ? lands([pile[0], cards.at(-1)]) : variant.emptyTakes === 'any' || pile[0][0] === 'K';
    const others = end.filter((cards) => cards !== at(column));
    return !deals && hidden(at(column)) > 0 && shows(pile[0]) && isRun(pile, travels) && others.some(takesIt);
  };
  const fits = (percent: string) => {
    const known = [...start.flat(), ...view.collected.flatMap((suit) => [...RANKS].map((rank) => rank + suit))];
    const unseen = packOf(variant).filter((card) => !known.includes(card) || !known.splice(known.indexOf(card), 1));
    const fitting = count(unseen, (card) => end.some((cards) => lands([card, cards.at(-1) ?? NEW])));
    return turned && Math.abs((100 * fitting) / unseen.length - Number(percent)) <= 0.5001;
  };
  const emptied = (column: string) => at(column).length === 0 && before(column).length > 0 && gaps(end) > gaps(start);

  const IN = '(?: in (\\w+) moves)?';
  const CARD = '(\\w+(?: of \\w+)?)';
  return {
    'Nothing more to gain here, so deal': () => deals && made === 1,
    'Deal now': () => deals && made === 1,
    'Collect a set, then deal': () => deals && sets.length > 0,
    'Empty a column, then deal': () => deals && gaps(end) > gaps(start),
    'Tidy up, then deal': () => deals && made > 1,
    '(Fill|Tidy up and fill) the gap(s?), then deal': (verb, plural) =>
      deals && gaps(end) === 0 && gaps(start) > (plural ? 1 : 0) && (verb === 'Fill') === (made - 1 === gaps(start)),
    [`Wins the game${IN}`]: (moves) => won && takes(moves),
    [`Collects (\\w+) sets?( and turns a card)?${IN}`]: (many, turning, moves) =>
      sets.length === numberOf(many) && turned === Boolean(turning) && takes(moves),
    [`Empties column (\\d+)( and turns a card)?${IN}`]: (column, turning, moves) =>
      emptied(column) && turned === Boolean(turning) && takes(moves),
    [`Turns a card${IN}`]: (moves) => turned && takes(moves),
    [`Rearranges the cards${IN}`]: (moves) => !turned && takes(moves),

    'No unseen card can spoil it': () => won && !start.flat().includes(DOWN),
    'A set off the table leaves more room for the rest': () => sets.length > 0,
    'It digs into column (\\d+) before a deal covers it': (column) => turns(column) && view.stock > 0,
    'It keeps column (\\d+) empty': (column) => !deals && at(column).length + before(column).length === 0,
    'It leaves (\\w+) empty columns? to work with': (many) => !deals && gaps(end) === numberOf(many),
    [`It builds in suit: ${CARD} on ${CARD}`]: (...names) =>
      builds && suited(names.map(cardOf)) && gained(names.map(cardOf)),
    'It builds a run of (\\d+) cards(?: in suit,)? in column (\\d+)': hasNewRun,
    [`It moves the (King(?: of \\w+)?) off the cards that it blocks`]: (name) =>
      !variant.wraps &&
      start.some((cards) => cards.lastIndexOf(cardOf(name)) > 0) &&
      end.some((cards) => cards[0] === cardOf(name)),
    'It leaves (\\w+) cards? fewer lying out of order': (many) => disorder(start) - disorder(end) === numberOf(many),
    'It splits no run(?: in suit)?': () =>
      pairsOf(start).every((pair) => !suited(pair) || copies(end, pair) >= copies(start, pair)),
    'It mixes no suits': () => pairsOf(end).every((pair) => pair[0][1] === pair[1][1] || !gained(pair)),
    'It leaves a card ready to turn next, in column (\\d+)': canTurn,
    'It leaves column (\\d+) with (?:only )?(\\w+) face-down cards?': (column, left) =>
      turns(column) && hidden(at(column)) === numberOf(left),
    'It leaves column (\\d+) easy to empty': (column) =>
      shows(at(column)[0]) && isRun(at(column)) && (variant.wraps || at(column)[0][0] !== 'K'),
    'It takes (\\w+) cards? off the columns with face-down cards': (many) => {
      const onHiding = (columns: string[][]) => columns.filter((_, place) => hidden(start[place]) > 0).flat().length;
      return onHiding(start) - onHiding(end) === numberOf(many);
    },
    'It leaves (\\d+) different ranks on top to build on': (many) => {
      const isOnTop = (rank: string) => end.some((cards) => cards.at(-1)?.[0] === rank);
      return count([...RANKS.slice(variant.wraps ? 0 : 1)], isOnTop) === Number(many);
    },
    'The new card has a (\\d+)% chance to fit on another': fits,
    'It digs where most cards are hidden, in column (\\d+)': (column) =>
      turns(column) && hidden(before(column)) === Math.max(...start.map(hidden)),

    Deal: () => deals,
    'Turn the card in column (\\d+)': turns,
    'Collect a set(?: of (\\w+))?': (suit = 'spades') =>
      sets.slice(states[since].sets.length).includes(suit[0].toUpperCase()),
    'Leave no column empty': () => gaps(end) === 0 && gaps(previous) > 0,
    'Empty column (\\d+)': (column) => at(column).length === 0 && gaps(end) > gaps(previous),
    [`(?:Join in suit:|Put the) ${CARD} on (?:the )?${CARD}`]: (...names) =>
      suited(names.map(cardOf)) && copies(end, names.map(cardOf)) > copies(previous, names.map(cardOf)),
    [`Uncover the ${CARD} in column (\\d+)`]: (name, column) =>
      at(column).at(-1) === cardOf(name) && at(column).length < previous[Number(column) - 1].length,
    [`Move the ${CARD} to column (\\d+)`]: (name, column) => moved === cardOf(name) && at(column).includes(moved),
  } as Record<string, (...parts: string[]) => boolean>;
}

/** Whether a sentence is true once `made` plays of a line are made. A step is about those after the first `since`. */
export function isTrueOf(
  sentence: string,
  variant: Variant,
  view: View,
  line: readonly Play[],
  made = line.length,
  since = 0,
  carry?: Carry,
) {
  for (const [pattern, holds] of Object.entries(claimsOf(variant, view, line, made, since, carry))) {
    const [matched, ...parts] = new RegExp(`^${pattern}$`).exec(sentence) ?? [];
    if (matched) return holds(...parts);
  }
  throw new Error(`No check knows the sentence "${sentence}".`);
}
