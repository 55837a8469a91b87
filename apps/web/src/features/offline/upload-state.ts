import { messageOf, t } from '../../i18n/index.ts';
import { downloadJson } from '../../ui/download.ts';
import { type DeviceGame, uploadStateOf } from './device-game.ts';

/** Where a game stands with the server, as a sentence. */
export function describeUploadState(game: DeviceGame): string {
  const uploadState = uploadStateOf(game);
  if (uploadState === 'refused') return t('offline.stage.refused', { cause: messageOf(game.refusal) });
  return uploadState === 'playing'
    ? t('offline.stage.playing', { sets: game.progress.sets })
    : t(`offline.stage.${uploadState}`);
}

/** The file is the body of an upload, and so also a record that can be imported. */
export function exportGame({ key, record, beganAt, times, hints }: DeviceGame): void {
  downloadJson(`spinneret-${key}.json`, { record, beganAt, times, hints });
}
