// The rounds, races and challenges that wait for the player.
import { ofKnownGames } from '@spinneret/engine';
import type { WaitingItem } from '@spinneret/protocol';
import { t, variantName } from '../i18n/index.ts';
import { api, session } from '../platform/session.svelte.ts';
import { describeTime } from './local-time.svelte.ts';

class WaitingItems {
  /** Undefined until the server has answered. */
  list = $state.raw<WaitingItem[]>();
  #asked = 0;

  /** Tells whether the list is now fresh. A failure is not worth a word, and the last list stays. */
  async refresh(): Promise<boolean> {
    const asked = ++this.#asked;
    try {
      const items = (await session.load()) ? (await api('GET /me/waiting')).items : [];
      if (asked === this.#asked) this.list = ofKnownGames(items);
      return true;
    } catch {
      return false;
    }
  }
}

export const waitingItems = new WaitingItems();

export const pathOf = ({ kind, id }: WaitingItem): string => `/${kind}/${id}`;

export function nameOf({ kind, name, number, begun, closesAt }: WaitingItem): string {
  if (kind === 'round') return t('waiting.round', { club: name ?? '', number: number ?? 0 });
  if (kind === 'race') return begun ? t('waiting.race.begun') : t('waiting.race', { when: describeTime(closesAt) });
  return name ? t('waiting.challenge', { name }) : t('waiting.challenge.nameless');
}

export function detailOf({ kind, name, variant, closesAt }: WaitingItem): string {
  const game = variantName(variant);
  if (kind === 'round') return t('waiting.round.detail', { game, when: describeTime(closesAt) });
  return kind === 'race' ? (name ?? game) : game;
}
