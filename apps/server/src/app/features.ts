import { type Feature, hooksOf } from '../core/core.ts';
import { account } from '../features/account/feature.ts';
import { accuracy } from '../features/accuracy/feature.ts';
import { analyse } from '../features/analyse/feature.ts';
import { boards } from '../features/boards/feature.ts';
import { challenges } from '../features/challenges/feature.ts';
import { clubs } from '../features/clubs/feature.ts';
import { clubNames } from '../features/clubs/names.ts';
import { opensAt } from '../features/dailies/days.ts';
import { dailies } from '../features/dailies/feature.ts';
import { dailyRecordOf, hasPlayedDaily } from '../features/dailies/history.ts';
import { moderation } from '../features/moderation/feature.ts';
import { offline } from '../features/offline/feature.ts';
import { pairing } from '../features/pairing/feature.ts';
import { chosenLanguageOf, playerSettings } from '../features/player-settings/feature.ts';
import { puzzles } from '../features/puzzles/feature.ts';
import { races } from '../features/races/feature.ts';
import { reminders } from '../features/reminders/feature.ts';
import { solo } from '../features/solo/feature.ts';
import { statistics } from '../features/statistics/feature.ts';
import { watch } from '../features/watch/feature.ts';

/** The only place that names every feature. What one needs of another is handed over here. */
export const FEATURES: readonly Feature[] = [
  account,
  playerSettings,
  solo,
  offline,
  analyse,
  dailies,
  puzzles(opensAt),
  boards,
  races,
  pairing,
  challenges,
  clubs,
  reminders({ chosenLanguageOf, hasPlayedDaily }),
  watch,
  statistics(dailyRecordOf),
  accuracy,
  moderation(clubNames),
];

export const HOOKS = hooksOf(FEATURES);
