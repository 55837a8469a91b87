import type { Topic } from '@spinneret/protocol/constants';
import { untrack } from 'svelte';
import { recalled } from './last-known.ts';
import { outages } from './outages.ts';
import { isRefused, isUnreachable } from './refused.ts';
import { connection } from './session.svelte.ts';

const RETRY_DELAY = 2000;

/** When to ask again. With none of these, a question is asked once. */
interface RefreshOptions<Value> {
  /** Whenever one of these changes. */
  topics?: () => readonly Topic[];
  /** After this many milliseconds, if ever; and also after a failure, and when the tab is seen again. */
  nextIn?: (value: Value) => number | undefined;
  /** But never within this many milliseconds of the last answer. */
  rest?: number;
  /** The player works on the answer, so it is not asked for again just because an old one was recalled meanwhile. */
  inUse?: boolean;
}

/** An answer of the server's, kept up to date. The last good one stays while the server is away, and the page says so. */
export class LiveQuery<Value> {
  answer = $state.raw<{ value: Value }>();
  error = $state.raw<unknown>();
  readonly value = $derived(this.answer?.value);
  /** Whether the server has said no, so that asking again is of no use. */
  readonly refused = $derived(isRefused(this.error));
  #attempt = $state(0);
  #refresh = async (): Promise<void> => undefined;

  /** Make it while a component starts. It begins anew when state that `ask` reads before its first `await` changes. */
  constructor(ask: () => Promise<Value>, options: RefreshOptions<Value> = {}) {
    $effect.pre(() => {
      void this.#attempt;
      this.answer = this.error = undefined;
      return this.#keepAsking(ask, options);
    });
  }

  /** Asks again, keeping the last answer on show. */
  readonly refresh = (): Promise<void> => this.#refresh();

  /** Forgets the last answer, and asks again. */
  readonly reload = (): void => void this.#attempt++;

  #keepAsking(ask: () => Promise<Value>, { topics, nextIn, rest, inUse }: RefreshOptions<Value>): () => void {
    let current = true;
    let queued = false;
    let answeredAt: number | undefined;
    const question = {};
    let rested: Promise<unknown> | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refreshIfSeen = (): void => void (document.hidden || refresh());

    const load = async (): Promise<void> => {
      queued = false;
      clearTimeout(timer);
      if (!current) return;
      const recalledBefore = recalled.count;
      const [outcome] = await Promise.allSettled([ask()]);
      if (!current) return;
      const answered = outcome.status === 'fulfilled';
      this.error = answered ? undefined : outcome.reason;
      if (answered || this.refused) this.answer = answered ? outcome : undefined;
      const old = answered && !inUse && recalled.count > recalledBefore;
      if (answered) answeredAt = old ? recalled.at : Date.now();
      if (old || isUnreachable(this.error)) outages.set(question, answeredAt);
      else outages.delete(question);
      if (rest) rested = new Promise((resolve) => setTimeout(resolve, rest));
      if (!(nextIn || old) || this.refused) return;
      const delay = answered && !old ? nextIn?.(outcome.value) : RETRY_DELAY;
      if (delay !== undefined) timer = setTimeout(refreshIfSeen, delay);
    };

    let latest = load();
    // Questions go out one at a time, so an old answer never replaces a newer one.
    const refresh = (this.#refresh = (): Promise<void> => {
      if (!queued) latest = latest.then(() => rested).then(load);
      queued = true;
      return latest;
    });
    const stops = topics?.().map((topic) => connection.listen(topic, refresh)) ?? [];
    // An answer that is meant to be live learns at once that it no longer is.
    if (stops.length > 0 || nextIn) stops.push(connection.onLoss(refresh));
    stops.push(connection.onReturn(() => outages.has(question) && refresh()));
    const onSeen = (): unknown => (nextIn || outages.has(question)) && refreshIfSeen();
    document.addEventListener('visibilitychange', onSeen);
    return () => {
      current = false;
      clearTimeout(timer);
      untrack(() => outages.delete(question));
      stops.forEach((stop) => stop());
      document.removeEventListener('visibilitychange', onSeen);
    };
  }
}
