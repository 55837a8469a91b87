<!-- @component A club's members, its link and its settings. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { route } from '../../platform/router.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import NameForm from '../../ui/NameForm.svelte';
  import Page from '../../ui/Page.svelte';
  import BackToClub from './BackToClub.svelte';
  import ClubInvitation from './ClubInvitation.svelte';
  import ClubSettings from './ClubSettings.svelte';
  import MembersOnly from './MembersOnly.svelte';
  import MemberList from './MemberList.svelte';

  const { id }: { id: string } = $props();
  const query = new LiveQuery(() => Promise.all([api('GET /clubs/:id', { params: { id } }), session.load()]), {
    topics: () => [`club:${id}`],
  });
  const [club] = $derived(query.value ?? []);
  const inviting = $derived(route.query.has('invite'));
</script>

{#if club}
  <Page title={t('club.title.members')}>
    {#snippet actions()}<BackToClub {club} />{/snippet}
    <div class="side-by-side">
      <div class="stack">
        {#if inviting}<ClubInvitation {club} />{/if}
        <MemberList {club} onchange={query.refresh} />
        {#if session.me}<section class="panel stack">
            <h2>{t('club.join.name')}</h2>
            <NameForm name={session.me.name} />
          </section>{/if}
      </div>
      <div class="stack">
        {#if !inviting}<ClubInvitation {club} />{/if}
        <ClubSettings {club} onchange={query.refresh} />
      </div>
    </div>
  </Page>
{:else}
  <MembersOnly title={t('club.title.members')} error={query.error} retry={query.reload} />
{/if}
