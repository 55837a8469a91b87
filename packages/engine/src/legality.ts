import type { Move, Play } from './actions.ts';
import { type Card, SET_LENGTH, rankName, rankOf } from './cards.ts';
import { type Refusal, refuse } from './outcome.ts';
import { columnsBlockingStock, landsOn, runLength } from './rules.ts';
import { type Column, type Table, awaitsFaces, faceAt, topFace } from './table.ts';
import type { Variant } from './variants.ts';

export const AWAITED_CARD = 'That card has not been turned up yet.';

function withArticle(rank: number): string {
  return `${rank === 1 || rank === 8 ? 'an' : 'a'} ${rankName(rank)}`;
}

function landingRule(variant: Variant, card: Card): string {
  const rank = rankOf(card);
  if (rank === SET_LENGTH && !variant.wraps) return 'A King goes only to an empty column.';
  return `A${withArticle(rank).slice(1)} goes only on ${withArticle((rank % SET_LENGTH) + 1)}.`;
}

/** Why the top `count` cards of a column cannot travel together, if they cannot. */
export function travelRefusal(variant: Variant, column: Column, count: number): Refusal | undefined {
  const height = column.cards.length;
  if (height === 0) return refuse('That column is empty.');
  if (count < 1) return refuse('A move takes at least one card.');
  if (count > height) return refuse('That column does not hold so many cards.');
  const length = runLength(variant, column);
  if (count <= length) return undefined;
  if (count > height - column.faceDown) return refuse('Face-down cards cannot move.');
  const deepest = faceAt(column, height - length);
  const below = faceAt(column, height - length - 1);
  if (!deepest || !below) return refuse(AWAITED_CARD);
  if (!landsOn(variant, deepest, below)) return refuse('Only cards in descending order move together.');
  return refuse(`Only cards of one ${variant.travels} move together.`);
}

function moveRefusal(variant: Variant, { columns }: Table, { from, to, count }: Move): Refusal | undefined {
  const source = columns[from];
  const target = columns[to];
  if (!source || !target) return refuse(`There is no such column: this game has ${columns.length}.`);
  if (from === to) return refuse('A run must move to another column.');
  const cannotTravel = travelRefusal(variant, source, count);
  if (cannotTravel || target.cards.length === 0) return cannotTravel;
  const card = faceAt(source, source.cards.length - count);
  const below = topFace(target);
  if (!card || !below) return refuse(AWAITED_CARD);
  return landsOn(variant, card, below) ? undefined : refuse(landingRule(variant, card));
}

function dealRefusal(variant: Variant, table: Table): Refusal | undefined {
  if (table.stock.length === 0) return refuse('The stock is used up.');
  if (columnsBlockingStock(variant, table).length > 0) return refuse('Fill every empty column before dealing.');
  return undefined;
}

/** Why a move or a stock deal is not legal, if it is not. */
export function playRefusal(variant: Variant, table: Table, play: Play): Refusal | undefined {
  return play.kind === 'move' ? moveRefusal(variant, table, play) : dealRefusal(variant, table);
}

export function legalMoves(variant: Variant, table: Table): Move[] {
  const moves: Move[] = [];
  table.columns.forEach((source, from) => {
    for (let count = runLength(variant, source); count > 0; count--) {
      for (let to = 0; to < table.columns.length; to++) {
        const move: Move = { kind: 'move', from, to, count };
        if (!moveRefusal(variant, table, move)) moves.push(move);
      }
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
