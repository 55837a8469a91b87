// Keeps the badges true, and this device's notifications alive. Importing this starts it.
import type { WaitingItem } from '@spinneret/protocol';
import { t } from '../../i18n/index.ts';
import { route } from '../../platform/router.svelte.ts';
import { session } from '../../platform/session.svelte.ts';
import { badges } from '../../ui/places.ts';
import { pathOf, waitingItems } from '../../ui/waiting.svelte.ts';
import { setIconBadge } from './icon-badge.ts';
import { renewSubscription } from './subscription.ts';

/** Each change of page asks too, and that is when most things stop waiting. */
const REFRESH_EVERY = 5 * 60 * 1000;

function refreshIfSeen(): void {
  if (!document.hidden) void waitingItems.refresh();
}

/** A notification about something that has since been done is taken back. */
async function closeStaleNotifications(items: WaitingItem[]): Promise<void> {
  const shown = await (await navigator.serviceWorker?.getRegistration())?.getNotifications?.();
  const stale = ({ tag }: Notification): boolean => tag.startsWith('/round/') && !items.map(pathOf).includes(tag);
  for (const notification of shown?.filter(stale) ?? []) notification.close();
}

function showBadges(items: WaitingItem[]): void {
  if (items.length > 0) badges.set('ui.site.together', t('waiting.badge', { count: items.length }));
  else badges.delete('ui.site.together');
  void setIconBadge(items.length);
  closeStaleNotifications(items).catch(() => undefined);
}

setInterval(refreshIfSeen, REFRESH_EVERY);
document.addEventListener('visibilitychange', refreshIfSeen);
$effect.root(() => {
  const playerId = $derived(session.me?.id);
  $effect(() => {
    void [playerId, route.path];
    void waitingItems.refresh();
  });
  $effect(() => void (waitingItems.list && showBadges(waitingItems.list)));
  $effect(() => void (playerId && renewSubscription().catch(() => undefined)));
});
