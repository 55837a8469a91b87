<!-- @component A club's own page: what to play now, and how its members are doing. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import UserRoundPlus from '@lucide/svelte/icons/user-round-plus';
  import UsersRound from '@lucide/svelte/icons/users-round';
  import { type VariantId, ofKnownGames } from '@spinneret/engine';
  import type { Snippet } from 'svelte';
  import { setsToWin } from '../../game/rivals/rival.ts';
  import { t, variantName } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import LinkList from '../../ui/LinkList.svelte';
  import Page from '../../ui/Page.svelte';
  import RemindersLink from '../../ui/RemindersLink.svelte';
  import ClubHistory from './ClubHistory.svelte';
  import ClubInvitation from './ClubInvitation.svelte';
  import MembersOnly from './MembersOnly.svelte';
  import OpenRounds from './OpenRounds.svelte';
  import RaceInvitations from './RaceInvitations.svelte';
  import { untilFirstCloses } from './times.ts';

  interface Props {
    id: string;
    /** Today's daily among the members. It is given the game that most of them have played, if any. */
    daily: Snippet<[VariantId | null]>;
  }

  const { id, daily }: Props = $props();
  const LOOK_EVERY = 15_000;
  const params = $derived({ id });

  const query = new LiveQuery(
    async () => {
      const [club, rounds, seasons] = await Promise.all([
        api('GET /clubs/:id', { params }),
        api('GET /clubs/:id/rounds', { params }),
        api('GET /clubs/:id/seasons', { params }),
        session.load(),
      ]);
      return { club, rounds, seasons };
    },
    {
      topics: () => [`club:${id}`],
      // Nothing is announced when an invitation's race begins.
      nextIn: ({ club, rounds }) => (club.invitations.length > 0 ? LOOK_EVERY : untilFirstCloses(rounds.open)),
      rest: 1000,
    },
  );
  const activity = new LiveQuery(() => api('GET /clubs/:id/activity', { params }), { nextIn: () => LOOK_EVERY });
  const dailyVariant = $derived(activity.value?.dailyVariant ?? null);
</script>

{#if query.value}
  {const { club, rounds, seasons } = $derived(query.value)}
  {const alone = $derived(club.members.length === 1)}
  <Page title={club.name}>
    {#snippet actions()}
      <Button icon={UsersRound} href="/club/{id}/members">
        {t('club.members.count', { count: club.members.length })}
      </Button>
      {#if !alone}<Button icon={UserRoundPlus} href="/club/{id}/members?invite">{t('club.invite')}</Button>{/if}
    {/snippet}
    <div class="side-by-side">
      <div class="stack">
        <RaceInvitations clubs={[club]} />
        <OpenRounds {club} rounds={ofKnownGames(rounds.open)} onchange={query.refresh} />
        <LinkList
          title={t('club.playing')}
          icon={Eye}
          items={ofKnownGames(activity.value?.games ?? [])}
          describe={(game) => ({
            href: `/game/${game.id}`,
            name: game.player.name,
            detail: t('club.playing.detail', {
              game: variantName(game.variant),
              sets: game.progress.sets,
              all: setsToWin(game),
            }),
          })}
        />
        {#if !alone && (activity.value || activity.error)}{@render daily(dailyVariant)}{/if}
        <div class="row"><RemindersLink /></div>
      </div>
      <div class="stack">
        {#if alone}<ClubInvitation {club} />{/if}
        <ClubHistory {id} {rounds} {seasons} />
      </div>
    </div>
  </Page>
{:else}
  <MembersOnly title={t('club.title.one')} error={query.error} retry={query.reload} />
{/if}
