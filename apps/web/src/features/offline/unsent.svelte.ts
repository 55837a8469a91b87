import { type DeviceGame, isDisposable } from './device-game.ts';
import { onSavedGameChange, readGames } from './saved-games.ts';
import { startUploads } from './uploads.ts';

/** While many games go up, the list is read no more often than this. */
const READ_INTERVAL = 200;

/** The games that only this device has, kept up to date. Make it while a component starts. */
export class UnsentGames {
  games = $state.raw<DeviceGame[]>();

  constructor() {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = async (): Promise<void> => {
      timer = undefined;
      this.games = (await readGames()).filter((game) => game.plays > 0 && !isDisposable(game));
    };
    void read();
    startUploads();
    $effect(() => onSavedGameChange(() => (timer ??= setTimeout(read, READ_INTERVAL))));
  }
}
