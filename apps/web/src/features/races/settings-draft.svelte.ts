import type { Race, RaceChanges, RaceSettings } from '@spinneret/protocol';
import type { LiveRace } from '../../game/rivals/live-race.svelte.ts';
import { messageOf } from '../../i18n/index.ts';
import { api } from '../../platform/session.svelte.ts';
import { toast } from '../../ui/toast.svelte.ts';

/** A lobby's terms as its host sees them: the stored ones, under the changes that are still on their way. */
export class SettingsDraft {
  #unsaved = $state.raw<RaceChanges>({});
  #saving = Promise.resolve();

  constructor(
    private readonly liveRace: LiveRace,
    private readonly race: () => Race,
  ) {}

  get lobby(): Race {
    return { ...this.race(), ...this.#unsaved };
  }

  get terms(): RaceSettings {
    const { variant, timeLimit, undoAllowed, hintsAllowed, spectators } = this.lobby;
    return { variant, timeLimit, undoAllowed, hintsAllowed, spectators };
  }

  /** Changes go out in the order in which they were made. */
  change(body: RaceChanges): void {
    const params = { id: this.race().id };
    const mine = (this.#unsaved = { ...this.#unsaved, ...body });
    this.#saving = this.#saving.then(async () => {
      await api('PATCH /races/:id', { params, body }).catch((error) => toast(messageOf(error)));
      await this.liveRace.query.refresh();
      if (this.#unsaved === mine) this.#unsaved = {};
    });
  }

  /** Starts on the terms that were on show at the press, even if a change to them has been lost on the way. */
  async start(): Promise<void> {
    const request = { params: { id: this.race().id }, body: this.terms };
    await this.#saving;
    await api('POST /races/:id/start', request).finally(this.liveRace.query.refresh);
  }
}
