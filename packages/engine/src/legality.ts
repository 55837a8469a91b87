import type { Move, Play } from './actions.ts';
import { type Card, SET_LENGTH, rankOf, rankWords } from './cards.ts';
import { type Refusal, refuse } from './outcome.ts';
import { columnsBlockingStock, fillsEmpty, landsOn, runLength } from './rules.ts';
import { type Column, type Table, awaitsFaces, faceAt, topFace } from './table.ts';
import type { Variant } from './variants.ts';

function landingRefusal(variant: Variant, card: Card): Refusal {
  const rank = rankOf(card);
  if (rank === SET_LENGTH && !variant.wraps) return refuse('refusal.kingToEmpty');
  const { rank: onto, rankName: ontoName } = rankWords((rank % SET_LENGTH) + 1);
  const values = { ...rankWords(rank), onto, ontoName };
  return refuse(variant.lands === 'suit' ? 'refusal.landingInSuit' : 'refusal.landing', values);
}

/** Why the top `count` cards of a column cannot travel together, if they cannot. */
export function travelRefusal(variant: Variant, column: Column, count: number): Refusal | undefined {
  const height = column.cards.length;
  if (height === 0) return refuse('refusal.emptyColumn');
  if (count < 1) return refuse('refusal.noCards');
  if (count > height) return refuse('refusal.tooManyCards');
  const length = runLength(variant, column);
  if (count <= length) return undefined;
  if (count > height - column.faceDown) return refuse('refusal.faceDown');
  const deepest = faceAt(column, height - length);
  const below = faceAt(column, height - length - 1);
  if (!deepest || !below) return refuse('refusal.awaitedCard');
  if (!landsOn(variant, deepest, below)) return refuse('refusal.outOfOrder');
  return refuse(variant.travels === 'colour' ? 'refusal.mixedColours' : 'refusal.mixedSuits');
}

/** Whether a column takes a run whose deepest card this is. */
function takes(variant: Variant, target: Column, card: Card): boolean {
  const below = topFace(target);
  return below ? landsOn(variant, card, below) : target.cards.length === 0 && fillsEmpty(variant, card);
}

function moveRefusal(variant: Variant, { columns }: Table, { from, to, count }: Move): Refusal | undefined {
  const source = columns[from];
  const target = columns[to];
  if (!source || !target) return refuse('refusal.noSuchColumn', { columns: columns.length });
  if (from === to) return refuse('refusal.sameColumn');
  const cannotTravel = travelRefusal(variant, source, count);
  if (cannotTravel) return cannotTravel;
  const card = faceAt(source, source.cards.length - count);
  if (card && takes(variant, target, card)) return undefined;
  if (card && target.cards.length === 0) return refuse('refusal.onlyKings');
  return card && topFace(target) ? landingRefusal(variant, card) : refuse('refusal.awaitedCard');
}

function dealRefusal(variant: Variant, table: Table): Refusal | undefined {
  if (table.stock.length === 0) return refuse('refusal.stockUsedUp');
  if (columnsBlockingStock(variant, table).length > 0) return refuse('refusal.fillColumns');
  return undefined;
}

/** Why a move or a stock deal is not legal, if it is not. */
export function playRefusal(variant: Variant, table: Table, play: Play): Refusal | undefined {
  return play.kind === 'move' ? moveRefusal(variant, table, play) : dealRefusal(variant, table);
}

export function legalMoves(variant: Variant, { columns }: Table): Move[] {
  const moves: Move[] = [];
  columns.forEach((source, from) => {
    for (let count = runLength(variant, source); count > 0; count--) {
      const card = faceAt(source, source.cards.length - count)!;
      columns.forEach((target, to) => {
        if (to !== from && takes(variant, target, card)) moves.push({ kind: 'move', from, to, count });
      });
    }
  });
  return moves;
}

export function legalPlays(variant: Variant, table: Table): Play[] {
  const moves: Play[] = legalMoves(variant, table);
  return dealRefusal(variant, table) ? moves : [...moves, { kind: 'deal' }];
}

export function isCleared({ columns, stock }: Table): boolean {
  return stock.length === 0 && columns.every((column) => column.cards.length === 0);
}

export function isStuck(variant: Variant, table: Table): boolean {
  return !isCleared(table) && !awaitsFaces(table) && legalPlays(variant, table).length === 0;
}
