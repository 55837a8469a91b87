import { isRefused } from '../../platform/refused.ts';
import { api, connection } from '../../platform/session.svelte.ts';
import { readStored, writeStored } from '../../platform/storage.ts';

const RETRY_DELAY = 5000;
const ANSWER_TIMEOUT = 20_000;

/** The game of each hint that the server has not confirmed, by the hint's key. Storage may be forbidden. */
const toSend = new Map<string, string>();
let sending = false;

function unconfirmed(): Map<string, string> {
  return new Map([...Object.entries<string>(Object(readStored('hints'))), ...toSend]);
}

function store(hints: Map<string, string>): void {
  writeStored('hints', hints.size > 0 ? Object.fromEntries(hints) : null);
}

/** The server counts each key once, so a lost answer, or another tab sending the same, does no harm. */
async function send(): Promise<void> {
  if (sending) return;
  sending = true;
  for (const [key, id] of unconfirmed()) toSend.set(key, id);
  // A map's iterator also reaches what is added on the way.
  for (const [key, id] of toSend) {
    const request = { params: { id }, body: { key }, signal: AbortSignal.timeout(ANSWER_TIMEOUT) };
    if (!(await api('POST /games/:id/hints', request).then(() => true, isRefused))) {
      setTimeout(() => connection.state.status === 'online' && send(), RETRY_DELAY);
      break;
    }
    toSend.delete(key);
    const rest = unconfirmed();
    rest.delete(key);
    store(rest);
  }
  sending = false;
}

export function countHint(gameId: string): void {
  toSend.set(crypto.getRandomValues(new Uint32Array(3)).join('-'), gameId);
  store(unconfirmed());
  void send();
}

connection.subscribe(({ status }) => void (status === 'online' && send()));
