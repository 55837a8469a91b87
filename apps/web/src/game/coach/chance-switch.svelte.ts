import { traitsOf } from '@spinneret/protocol/constants';
import { readStored, writeStored } from '../../platform/storage.ts';
import type { Dealer, Details } from '../dealer/dealer.ts';
import { settings } from '../settings/settings.svelte.ts';

/** The latest games in which the chance has been shown, so that a reload neither asks nor counts again. */
const STORED = 'chance-games';
const KEPT = 30;

function countedGames(): unknown[] {
  const stored = readStored(STORED);
  return Array.isArray(stored) ? stored : [];
}

/** Whether the chance to win is on show in one game. Showing it counts one hint, so where that matters it asks first. */
export class ChanceSwitch {
  asking = $state(false);
  #agreed = $state(false);
  #counted: boolean;
  readonly #dealer: Dealer;
  readonly #details: () => Details | null;

  constructor(dealer: Dealer, details: () => Details | null) {
    this.#dealer = dealer;
    this.#details = details;
    this.#agreed = this.#counted = countedGames().includes(dealer.id);
  }

  /** `needsConsent` is wanted, but not in this game until its player agrees. */
  get state(): 'unavailable' | 'off' | 'needsConsent' | 'on' {
    const details = this.#details();
    if (details?.status !== 'playing' || details.hintsAllowed === false) return 'unavailable';
    if (!settings.showChance) return 'off';
    return this.#mustAsk ? 'needsConsent' : 'on';
  }

  get #mustAsk(): boolean {
    const details = this.#details();
    if (this.#agreed || !details) return false;
    const { compared, ghost } = traitsOf(details);
    return details.ranked || compared || ghost;
  }

  toggle(): void {
    if (this.state === 'on') settings.showChance = false;
    else if (this.#mustAsk) this.asking = true;
    else settings.showChance = true;
  }

  agree(): void {
    this.asking = false;
    this.#agreed = settings.showChance = true;
  }

  /** Call it as a figure is shown. */
  count(): void {
    if (this.#counted) return;
    this.#counted = true;
    this.#dealer.countHint();
    writeStored(STORED, [...countedGames(), this.#dealer.id].slice(-KEPT));
  }
}
