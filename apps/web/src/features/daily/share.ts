import { VARIANTS, isNoUndoWin } from '@spinneret/engine';
import type { Among, GameSummary, ReplyOf } from '@spinneret/protocol';
import { describeResult } from '../../game/rivals/rival.ts';
import { formatDuration, t, variantName } from '../../i18n/index.ts';
import { formatDate } from '../../ui/dates.ts';

export type Daily = ReplyOf<'GET /dailies/:date'>['dailies'][number];

/** "3rd of 41 people". */
export function describeRank({ rank, players }: Pick<Daily, 'rank' | 'players'>, among: Among): string | null {
  return rank ? t(`daily.rank.${among}`, { place: rank, players }) : null;
}

/** How far a game has come, as the values of a sentence. */
export function setsOf({ variant, progress }: GameSummary): { sets: number; all: number } {
  return { sets: progress.sets, all: VARIANTS[variant].suits.length };
}

/** A few lines to send to a friend. They name no card, no suit and no move. */
export function shareText(
  date: string,
  game: GameSummary,
  standing: Pick<Daily, 'rank' | 'players'>,
  among: Among,
): string {
  const { suits } = VARIANTS[game.variant];
  const name = variantName(game.variant);
  const noUndo = isNoUndoWin(game);
  const won = noUndo && !game.hints ? '🟨' : '🟩';
  const squares = suits.map((_, index) => (index >= game.progress.sets ? '⬜' : won)).join('');
  const lines = [
    t('daily.share.title', { date: formatDate(date, 'short') }),
    name,
    squares,
    noUndo
      ? t('daily.share.noUndoWin', { score: game.score, time: formatDuration(game.duration) })
      : describeResult(game),
    game.hints ? `💡 ${t('mark.hints', { hints: game.hints })}` : null,
    game.ranked ? describeRank(standing, among) : t('daily.unranked'),
  ];
  return lines.filter(Boolean).join('\n');
}
