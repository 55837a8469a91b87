import type { Achievements } from '@spinneret/protocol';
import { t } from '../../i18n/index.ts';

/** The one thing that a win is most worth naming for. */
export function describeAchievement({ firstWin, bestScore, bestTime }: Achievements): string | undefined {
  if (firstWin) return t(`achievement.firstWin.${firstWin}`);
  if (bestScore) return t(bestTime ? 'achievement.best.both' : 'achievement.best.score');
  return bestTime ? t('achievement.best.time') : undefined;
}
