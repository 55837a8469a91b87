import { type Phrase, phrase } from '@spinneret/words';
import { type Card, rankOf, rankWords, suitOf } from './cards.ts';
import { type Variant, isOneSuit } from './variants.ts';

/** "Queen of hearts", or just "Queen" in a game of one suit. */
export function cardWords(variant: Variant, card: Card): Phrase {
  const rank = rankWords(rankOf(card)).rankName;
  if (isOneSuit(variant)) return rank;
  return phrase('card.name', { rank, suit: phrase('card.suit', { suit: suitOf(card) }) });
}
