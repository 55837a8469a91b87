<!-- @component Where a race begins: with anyone, with friends, by a code, or against the bot. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { ofKnownGames } from '@spinneret/engine';
  import type { Race } from '@spinneret/protocol';
  import { MAX_RACERS } from '@spinneret/protocol/constants';
  import RaceBot from '../features/challenges/RaceBot.svelte';
  import OwnInvitations from '../features/clubs/OwnInvitations.svelte';
  import Others from '../features/pairing/Others.svelte';
  import RaceAnyone from '../features/pairing/RaceAnyone.svelte';
  import { waiting } from '../features/pairing/waiting.svelte.ts';
  import WaitingRoom from '../features/pairing/WaitingRoom.svelte';
  import JoinByCode from '../features/races/JoinByCode.svelte';
  import WaitingList from '../features/reminders/WaitingList.svelte';
  import { linkToRace } from '../game/rivals/race-link.ts';
  import { settings } from '../game/settings/settings.svelte.ts';
  import { t } from '../i18n/index.ts';
  import Sentence from '../i18n/Sentence.svelte';
  import { LiveQuery } from '../platform/live-query.svelte.ts';
  import { openNew } from '../platform/open-new.ts';
  import { api, session } from '../platform/session.svelte.ts';
  import LinkList from '../ui/LinkList.svelte';
  import Page from '../ui/Page.svelte';
  import TaskButton from '../ui/TaskButton.svelte';
  import VariantPicker from '../ui/VariantPicker.svelte';

  const REFRESH_EVERY = 10_000;

  const unfinished = new LiveQuery(ownRaces, { nextIn: (races) => (races.length > 0 ? REFRESH_EVERY : undefined) });
  let variant = $state(waiting.current?.variant ?? settings.variant);
  const wait = $derived(waiting.current?.rematchOf ? null : waiting.current);

  async function ownRaces(): Promise<Race[]> {
    const me = await session.load();
    if (!me) return [];
    const { races } = await api('GET /players/:id/races', { params: { id: me.id }, query: { unfinished: true } });
    return ofKnownGames(races).filter(({ status }) => status !== 'finished');
  }
</script>

<Page title={t('racemenu.title')} lead={t('racemenu.lead')} description={t('racemenu.description')} width="narrow">
  <WaitingList />
  <OwnInvitations />
  {#if wait}
    <WaitingRoom {wait}>
      {#snippet bot()}<RaceBot variant={wait.variant} />{/snippet}
      <Others />
    </WaitingRoom>
  {:else}
    <section class="panel stack">
      <VariantPicker bind:value={variant} />
      <RaceAnyone {variant} />
      <Others />
      <div class="stack gap-1">
        <TaskButton icon={Flag} run={() => openNew('race', () => api('POST /races', { body: { variant } }))}>
          {t('racemenu.friends')}
        </TaskButton>
        <p class="small muted">{t('racemenu.friendsHelp', { most: MAX_RACERS })}</p>
      </div>
      <div class="stack gap-1">
        <RaceBot {variant} />
        <p class="small muted">{t('racemenu.botHelp')}</p>
      </div>
    </section>
  {/if}

  <section class="panel stack">
    <h2>{t('racemenu.join')}</h2>
    <JoinByCode />
  </section>

  <LinkList title={t('racemenu.open')} icon={Flag} items={unfinished.value ?? []} describe={linkToRace} />

  <p class="small muted"><Sentence key="racemenu.challengeHelp" /></p>
</Page>
