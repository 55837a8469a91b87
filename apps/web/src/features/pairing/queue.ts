import type { VariantId } from '@spinneret/engine';
import { messageOf, t } from '../../i18n/index.ts';
import { isRefused } from '../../platform/refused.ts';
import { navigate, route } from '../../platform/router.svelte.ts';
import { api, session } from '../../platform/session.svelte.ts';
import { toast } from '../../ui/toast.svelte.ts';
import { type Wait, waiting } from './waiting.svelte.ts';

/** By then whoever left the page open has probably gone. */
const LONGEST_WAIT = 30 * 60_000;

let latest: Promise<unknown> = Promise.resolve();

/** Requests go one at a time, or a question still on its way could put someone back in the queue. */
function inTurn<Value>(request: () => Promise<Value>): Promise<Value> {
  const answer = latest.then(request);
  latest = answer.catch(() => undefined);
  return answer;
}

export async function startWaiting(variant: VariantId, rematchOf?: string): Promise<void> {
  const { path } = route;
  await session.ensurePlayer();
  await inTurn(async () => {
    const { raceId } = await api('POST /pairings', { body: { variant, rematchOf } });
    const straight = raceId && route.path === path;
    waiting.set(straight ? null : { variant, rematchOf, since: Date.now(), raceId: raceId ?? undefined });
    if (straight) navigate(`/race/${raceId}`);
  });
}

/** Leaves the queue, or declines the match that was found. If the server cannot be told, either lapses by itself. */
export async function stopWaiting(): Promise<void> {
  const wait = waiting.current;
  waiting.set(null);
  if (!wait) return;
  if (wait.raceId) {
    const params = { id: wait.raceId };
    return void inTurn(() => api('POST /matches/:id/decline', { params, body: {} })).catch(() => undefined);
  }
  const left = await inTurn(() => api('DELETE /pairings')).catch(() => undefined);
  if (left?.raceId) waiting.set({ ...wait, raceId: left.raceId });
}

async function ask(wait: Wait): Promise<void> {
  const { variant, rematchOf, raceId: id } = wait;
  if (id) {
    const { status } = await api('GET /matches/:id', { params: { id } });
    if (waiting.current !== wait || status === 'playing') return;
    waiting.set(null);
    toast(t('pairing.lapsed'));
  } else if (Date.now() - wait.since > LONGEST_WAIT) {
    void stopWaiting();
    toast(t('pairing.gaveUp'));
  } else {
    const { raceId } = await api('POST /pairings', { body: { variant, rematchOf } });
    if (raceId && waiting.current === wait) waiting.set({ ...wait, raceId });
  }
}

/** Keeps the place in the queue, or looks whether the match that was found is still on. */
export function askAgain(): Promise<void> {
  return inTurn(async () => {
    if (!waiting.current) return;
    try {
      await ask(waiting.current);
      waiting.touch();
    } catch (error) {
      if (!isRefused(error)) return void (waiting.trouble = error);
      waiting.set(null);
      toast(messageOf(error));
    }
  });
}
