import { type Card, type Suit, type VariantId, suitOf } from '@spinneret/engine';
import { t } from './speaker.ts';

export function variantName(id: VariantId): string {
  return t(`variant.${id}`);
}

/** How a game differs from the others, in one line. */
export function variantLine(id: VariantId): string {
  return t(`variant.line.${id}`);
}

export function suitName(suit: Suit): string {
  return t('card.suit', { suit });
}

/** "Queen of hearts". */
export function cardName(card: Card): string {
  return t('card.name', { rank: t('card.rank', { rank: card.charAt(0) }), suit: suitName(suitOf(card)) });
}
