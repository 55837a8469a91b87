import { CARDS, type Card, type Suit, suitOf } from '@spinneret/engine';
import { t } from '../../i18n/index.ts';

/** What has been typed of a card: its rank, or all of it. */
type Typed = { rank: string } | { card: Card };

/** The letter that the cards show in this language goes before the English one. A 10 is typed by its 0. */
function rankOfKey(key: string): string | undefined {
  const ranks = CARDS.map((card) => card.charAt(0));
  return ranks.find((rank) => t('card.index', { rank }).slice(-1) === key) ?? ranks.find((rank) => rank === key);
}

/** Reads one key, in upper case: a rank, and then a suit unless the game has only one. */
export function typeKey(suits: readonly Suit[], typedRank: string | undefined, key: string): Typed | undefined {
  const cardOf = (rank?: string, suit?: string): Card | undefined =>
    CARDS.find((card) => card === `${rank}${suit}` && suits.includes(suitOf(card)));
  const rank = rankOfKey(key);
  const card = suits.length === 1 ? cardOf(rank, suits[0]) : cardOf(typedRank, key);
  if (card) return { card };
  return rank ? { rank } : undefined;
}
