// What the model of foresight is told. Each clue is a number, which is a row of its weights.
import {
  type Card,
  type Column,
  RANKS,
  type Suit,
  type Table,
  VARIANT_IDS,
  type Variant,
  collectsWith,
  colourOf,
  faceAt,
  isOneSuit,
  landsOn,
  rankOf,
  runLength,
  suitOf,
} from '@spinneret/engine';
import type { Suspense } from './sights.ts';

/** Why a card that shows may matter to the next one. A card can have several roles. */
const ROLES = [
  'top',
  'dealtTop',
  'changedTop',
  'runAlone',
  'runOverHidden',
  'runInOrder',
  'runOutOfOrder',
  'changedRun',
  'underRun',
  'underFreeRun',
  'freeRun',
  'freeInSuit',
  'wantedTop',
  'wantedInSuit',
  'secondRun',
  'buriedTop',
  'buriedRun',
  'ownTop',
  'ownChangedTop',
  'ownFilledTop',
  'ownRun',
  'ownFreeRun',
  'ownUnderRun',
  'moved',
  'covered',
  'justCovered',
] as const;
type Role = (typeof ROLES)[number];

/** A face is related to the cards within this many ranks of it. */
const REACH = 2;
const KINSHIPS = 4;
const RELATIONS = (2 * REACH + 1) * KINSHIPS;
/** How many of the latest plays are looked at. */
const RECENT = 4;
/** Each count in the setting is cut off below this. */
const STEPS = 5;
const COUNTS = 14;
const FACE_COUNTS = 4;

const FIRST_RANK = ROLES.length * RELATIONS;
const FIRST_COUNT = FIRST_RANK + RANKS.length;
const FIRST_FACE_COUNT = FIRST_COUNT + COUNTS * STEPS;
const FIRST_GAME = FIRST_FACE_COUNT + FACE_COUNTS * STEPS;
export const CLUES = FIRST_GAME + VARIANT_IDS.length;

export interface Clues {
  readonly kind: Suspense['play']['kind'];
  /** Those that hold whatever the card is. */
  readonly setting: number[];
  /** Each face that the card may have, with its share of the unseen cards. */
  readonly faces: { face: Card; chance: number; clues: number[] }[];
}

function withoutUnseenTop(column: Column): Column {
  return column.cards.at(-1)?.face === null ? { ...column, cards: column.cards.slice(0, -1) } : column;
}

/** The places at which each run of a column begins, from the top down. */
function runStarts(variant: Variant, { cards, faceDown }: Column): number[] {
  const starts: number[] = [];
  for (let end = cards.length; end > faceDown;) {
    end -= Math.max(1, runLength(variant, { cards: cards.slice(0, end), faceDown }));
    starts.push(end);
  }
  return starts;
}

function roleOfRun(variant: Variant, column: Column, start: number): Role {
  if (start === 0) return 'runAlone';
  const [card, under] = [faceAt(column, start), faceAt(column, start - 1)];
  if (!card || !under) return 'runOverHidden';
  return landsOn(variant, card, under) ? 'runInOrder' : 'runOutOfOrder';
}

/** A column's face-up cards, as they were before any unseen card came to lie on them. */
interface Pile {
  column: Column;
  /** Where its runs begin. */
  starts: number[];
  top: Card | null;
  /** The deepest card of its top run. */
  run: Card | null;
}

function pilesOn(variant: Variant, { columns }: Table): Pile[] {
  return columns.map(withoutUnseenTop).map((column) => {
    const starts = runStarts(variant, column);
    return { column, starts, top: faceAt(column, column.cards.length - 1), run: faceAt(column, starts[0] ?? -1) };
  });
}

/** 2 in suit, 1 in another suit, and otherwise 0. */
function fit(variant: Variant, card: Card | null, below: Card | null): number {
  if (!card || !below || !landsOn(variant, card, below)) return 0;
  return collectsWith(variant, card, below) ? 2 : 1;
}

/** The best fit that a pile's top run has on another pile. */
function freedomOf(variant: Variant, pile: Pile, piles: Pile[]): number {
  return Math.max(...piles.map((other) => (other === pile ? 0 : fit(variant, pile.run, other.top))));
}

function rolesOn({ variant, before, play, column: own, recent }: Suspense, piles: Pile[]): [Role, Card][] {
  const roles: [Role, Card][] = [];
  const moves = recent.slice(-RECENT).filter((each) => each.kind === 'move');
  piles.forEach((pile, place) => {
    const { column, starts } = pile;
    const add = (role: Role, index: number, holds = true): void => {
      const card = holds && faceAt(column, index);
      if (card) roles.push([role, card]);
    };
    const top = column.cards.length - 1;
    const [first, second, ...rest] = starts;
    if (first === undefined) return;
    const changed = moves.some(({ from, to }) => from === place || to === place);
    const arrived = moves.findLast(({ to }) => to === place)?.count;
    const freedom = freedomOf(variant, pile, piles);
    if (place === own) {
      add('ownTop', top);
      add('ownChangedTop', top, changed);
      add('ownFilledTop', top, arrived === column.cards.length);
      add('ownRun', first);
      add('ownFreeRun', first, freedom > 0);
      add('ownUnderRun', first - 1);
    } else {
      const wanted = Math.max(...piles.map((other) => (other === pile ? 0 : fit(variant, other.run, pile.top))));
      add(play.kind === 'deal' && place < own ? 'dealtTop' : 'top', top);
      add(wanted === 2 ? 'wantedInSuit' : 'wantedTop', top, wanted > 0);
      add('changedTop', top, changed);
      add(roleOfRun(variant, column, first), first);
      add(freedom === 2 ? 'freeInSuit' : 'freeRun', first, freedom > 0);
      add('changedRun', first, changed);
      add(freedom > 0 ? 'underFreeRun' : 'underRun', first - 1);
      add('justCovered', top - 1, play.kind === 'deal' && place < own);
    }
    if (second === undefined) return;
    add('secondRun', second);
    for (const start of rest) add('buriedRun', start);
    for (const start of [second, ...rest]) add('buriedTop', start - 1);
  });
  if (play.kind === 'move') {
    const [moved, covered] = [before.columns[play.from]?.cards.at(-play.count), before.columns[play.to]?.cards.at(-1)];
    if (moved?.face) roles.push(['moved', moved.face]);
    if (covered?.face) roles.push(['covered', covered.face]);
  }
  return roles;
}

function rowsOf(first: number, counts: number[]): number[] {
  return counts.map((count, index) => first + index * STEPS + Math.min(Math.ceil(count), STEPS - 1));
}

/** What the play cost, and what else could have been done. A player shows more by a choice, and by a costly one. */
function settingOf({ variant, before, play, table, column, recent }: Suspense, piles: Pile[]): number[] {
  const earlier = pilesOn(variant, before);
  const gapsIn = (some: Pile[]): number => some.filter((pile) => pile.column.cards.length === 0).length;
  const turning = earlier.filter((pile) => pile.column.faceDown > 0 && pile.starts.length === 1);
  const own = earlier[column]!;
  const target = play.kind === 'move' ? earlier[play.to]! : own;
  const counts = [
    gapsIn(piles),
    gapsIn(earlier),
    turning.filter((pile) => gapsIn(earlier) > 0 || freedomOf(variant, pile, earlier) > 0).length,
    turning.filter((pile) => freedomOf(variant, pile, earlier) === 2).length,
    earlier.filter((pile) => pile !== own && fit(variant, pile.run, target.top) > 0).length,
    target.top ? fit(variant, own.run, target.top) : 3,
    freedomOf(variant, own, earlier),
    recent.length / 2,
    recent.filter((each) => each.kind === 'move' && each.from === column).length,
    table.stock.length / table.columns.length,
    table.columns.reduce((sum, { faceDown }) => sum + faceDown, 0) / table.columns.length,
    table.columns[column]!.faceDown,
    play.kind === 'move' ? play.count - 1 : own.starts.length,
    play.kind === 'move' ? table.sets.length : (column - 1) / 2,
  ];
  return [...rowsOf(FIRST_COUNT, counts), FIRST_GAME + VARIANT_IDS.indexOf(variant.id)];
}

function kinshipOf(variant: Variant, one: Suit, other: Suit): number {
  if (one === other) return isOneSuit(variant) ? 0 : 1;
  return variant.travels === 'colour' && colourOf(one) === colourOf(other) ? 2 : 3;
}

/** For each rank, the roles and kinships that its cards have for a face of one suit. Each is there once. */
function kinByRank(variant: Variant, suit: Suit, roles: [Role, Card][]): number[][] {
  const byRank = Array.from(RANKS, (): number[] => []);
  for (const [role, card] of roles) {
    const kin = byRank[rankOf(card) - 1]!;
    const clue = ROLES.indexOf(role) * RELATIONS + kinshipOf(variant, suit, suitOf(card));
    if (!kin.includes(clue)) kin.push(clue);
  }
  return byRank;
}

export function cluesOf(suspense: Suspense): Clues {
  const { variant, play, unseen } = suspense;
  const piles = pilesOn(variant, suspense.table);
  const roles = rolesOn(suspense, piles);
  const showing = new Map<Card, number>();
  for (const { column } of piles) {
    for (const { face } of column.cards.slice(column.faceDown))
      if (face) showing.set(face, (showing.get(face) ?? 0) + 1);
  }
  const runs = piles.flatMap(({ column, starts, top, run }) =>
    top && run ? { top, run, length: column.cards.length - starts[0]! } : [],
  );
  const total = [...unseen.values()].reduce((sum, count) => sum + count);
  const suits = new Map(
    [...new Set(variant.suits)].map((suit) => [suit, { missing: RANKS.length, kin: kinByRank(variant, suit, roles) }]),
  );
  for (const face of showing.keys()) suits.get(suitOf(face))!.missing--;
  const faces = [...unseen].map(([face, count]) => {
    const own = rankOf(face) - 1;
    const { missing, kin } = suits.get(suitOf(face))!;
    let [above, below] = [0, 0];
    for (const { top, run, length } of runs) {
      if (collectsWith(variant, face, top)) above = Math.max(above, length);
      if (collectsWith(variant, run, face)) below = Math.max(below, length);
    }
    const counts = [showing.get(face) ?? 0, missing / 2, above / 2, below / 2];
    const clues = [FIRST_RANK + own, ...rowsOf(FIRST_FACE_COUNT, counts)];
    for (let rank = Math.max(0, own - REACH); rank <= own + REACH && rank < RANKS.length; rank++) {
      for (const clue of kin[rank]!) clues.push(clue + (rank - own + REACH) * KINSHIPS);
    }
    return { face, chance: count / total, clues };
  });
  return { kind: play.kind, setting: settingOf(suspense, piles), faces };
}
