import { VARIANTS } from '@spinneret/engine';
import type { GameSummary, ReplyOf } from '@spinneret/protocol';
import { formatDuration, ordinal, plural } from '../../ui/format.ts';
import { formatDate } from '../../ui/dates.ts';

export type Daily = ReplyOf<'GET /dailies/:date'>['dailies'][number];

/** "3rd of 41". */
export function describeRank({ rank, players }: Pick<Daily, 'rank' | 'players'>): string | null {
  return rank ? `${ordinal(rank)} of ${players.toLocaleString('en')}` : null;
}

/** "Won with 1142 in 8:12", or "5 of 8 sets". */
export function describeResult({ status, score, duration, progress, variant }: GameSummary): string {
  if (status === 'won') return `Won with ${score} in ${formatDuration(duration)}`;
  return `${progress.sets} of ${plural(VARIANTS[variant].suits.length, 'set')}`;
}

/** A few lines to send to a friend. They name no card, no suit and no move. */
export function shareText(date: string, game: GameSummary, standing: Pick<Daily, 'rank' | 'players'>): string {
  const { name, suits } = VARIANTS[game.variant];
  const noUndo = game.status === 'won' && game.undos === 0;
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
