import type { LiveState } from '@spinneret/client';
import { messageOf, t } from '../i18n/index.ts';
import { sentLate } from '../platform/sent-late.svelte.ts';
import { connection } from '../platform/session.svelte.ts';
import { readStored } from '../platform/storage.ts';
import { toast } from '../ui/toast.svelte.ts';

let begun = false;

function report({ details, takenBack }: LiveState): void {
  sentLate.count++;
  if (takenBack) toast(messageOf(takenBack));
  else if (details?.status === 'won') toast(t('connection.winSaved'));
}

function send(): void {
  connection.sendUnsent(report);
  // That module sends them as it loads.
  if (readStored('hints')) import('../game/dealer/hint-count.ts').catch(() => undefined);
}

/**
 * Sends the moves that any tab has left unsent, now and whenever the connection returns. Call it once a page is on
 * show, so that a table has taken its own game first.
 */
export function sendUnsentMoves(path: string): void {
  // The front page only leads to a table.
  if (begun || path === '/') return;
  begun = true;
  send();
  connection.onReturn(send);
  // The tab that was in front may just have been closed.
  document.addEventListener('visibilitychange', () => document.hidden || send());
}
