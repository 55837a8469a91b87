import { VARIANTS, isNoUndoWin } from '@spinneret/engine';
import type { GameSummary, ReplyOf } from '@spinneret/protocol';
import { describeResult } from '../../game/rivals/rival.ts';
import { ordinal, variantName } from '../../i18n/index.ts';
import { formatDate } from '../../ui/dates.ts';

export type Daily = ReplyOf<'GET /dailies/:date'>['dailies'][number];

/** "3rd of 41". */
export function describeRank({ rank, players }: Pick<Daily, 'rank' | 'players'>): string | null {
  return rank ? `${ordinal(rank)} of ${players.toLocaleString('en')}` : null;
}

/** A few lines to send to a friend. They name no card, no suit and no move. */
export function shareText(date: string, game: GameSummary, standing: Pick<Daily, 'rank' | 'players'>): string {
  const { suits } = VARIANTS[game.variant];
  const name = variantName(game.variant);
  const noUndo = isNoUndoWin(game);
  const squares = suits.map((_, index) => (index >= game.progress.sets ? '⬜' : noUndo ? '🟨' : '🟩')).join('');
  const lines = [
    `🕷️ Spinneret daily, ${formatDate(date, 'short')}`,
    name,
    squares,
    describeResult(game) + (noUndo ? ', no undo' : ''),
    game.ranked ? describeRank(standing) : 'Unranked',
  ];
  return lines.filter(Boolean).join('\n');
}
