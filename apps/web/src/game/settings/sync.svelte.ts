// Keeps the settings and the language with the player on the server. Importing this starts it.
import type { PlayerSettings } from '@spinneret/protocol';
import { changeLanguage } from '../../i18n/changing.ts';
import { browserLanguage, chosenLanguage, language, offered } from '../../i18n/choice.ts';
import { api, connection, session } from '../../platform/session.svelte.ts';
import { onStoredElsewhere, readStored, writeStored } from '../../platform/storage.ts';
import { parseSettings } from './options.ts';
import { settings } from './settings.svelte.ts';

const KEY = 'synced-settings';

/** What the server had at the last exchange. Whatever differs from it here has yet to go up. */
let synced = readStored(KEY);
let latest = Promise.resolve();
let queued = false;

function withDefaults(stored: unknown): PlayerSettings {
  const tag = (Object(stored) as PlayerSettings).language;
  return { ...parseSettings(stored), language: offered(String(tag)) ?? browserLanguage };
}

const current = (): PlayerSettings => ({ ...settings, language: chosenLanguage() });

function changedSince(before: PlayerSettings): PlayerSettings {
  return Object.fromEntries(Object.entries(current()).filter(([name, value]) => value !== before[name]));
}

async function sync(): Promise<void> {
  queued = false;
  let { settings: stored } = await api('GET /me/settings');
  if (!stored) return;
  // A new player lacks what went up for the last one here, so that goes up again.
  const shared = Object.entries(Object(synced) as PlayerSettings).filter(([name]) => stored && name in stored);
  const [sent, changes] = [current(), changedSince(withDefaults(Object.fromEntries(shared)))];
  if (Object.keys(changes).length > 0) {
    ({ settings: stored } = await api('PATCH /me/settings', { body: { settings: changes } }));
  }
  const wanted = (): PlayerSettings => ({ ...withDefaults(stored), ...changedSince(sent) });
  const tag = String(wanted().language);
  if (tag !== chosenLanguage() && tag !== language) await changeLanguage(tag);
  Object.assign(settings, parseSettings(wanted()));
  writeStored(KEY, (synced = stored));
}

/** One at a time. After a failure the changes wait here for the next. */
function syncSoon(): void {
  if (!queued) latest = latest.then(sync).catch(() => undefined);
  queued = true;
}

onStoredElsewhere(KEY, () => (synced = readStored(KEY)));
connection.onReturn(syncSoon);
$effect.root(() => {
  const playerId = $derived(session.me?.id);
  $effect(() => {
    void [playerId, current()];
    syncSoon();
  });
});
