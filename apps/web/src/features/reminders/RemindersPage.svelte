<script lang="ts">
  import type { ReplyOf } from '@spinneret/protocol';
  import { t } from '../../i18n/index.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Load from '../../ui/Load.svelte';
  import Page from '../../ui/Page.svelte';
  import CalendarFeed from './CalendarFeed.svelte';
  import Notifications from './Notifications.svelte';
  import { renewSubscription } from './subscription.ts';

  /** A visitor becomes a player only by asking for something. */
  async function load(): Promise<ReplyOf<'GET /me/reminders'> | null> {
    if (!(await session.load())) return null;
    await renewSubscription().catch(() => undefined);
    return api('GET /me/reminders');
  }
</script>

<Page title={t('reminder.title')} lead={t('reminder.lead')} width="narrow">
  <Load {load}>
    {#snippet children(reminders)}
      <Notifications saved={reminders?.notifications ?? null} />
      <CalendarFeed exists={reminders?.calendar ?? false} />
    {/snippet}
  </Load>
</Page>
