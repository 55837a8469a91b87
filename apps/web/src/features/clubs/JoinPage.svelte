<!-- @component Where a club's link leads. Opening it joins nothing. -->
<script lang="ts">
  import MessageSquareWarning from '@lucide/svelte/icons/message-square-warning';
  import { t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import AlreadyPlaying from '../../ui/AlreadyPlaying.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import FieldForm from '../../ui/FieldForm.svelte';

  const { code }: { code: string } = $props();
  const query = new LiveQuery(() => Promise.all([api('GET /club-codes/:code', { params: { code } }), session.load()]));
  const [club, known] = $derived(query.value ?? []);

  function enter(id: string): void {
    navigate(`/club/${id}`, { replace: true });
  }

  async function join(id: string, name: string): Promise<void> {
    const me = await session.ensurePlayer();
    if (name.trim() && name !== me.name) session.me = await api('PATCH /me', { body: { name } });
    await api('POST /clubs/:id/members', { params: { id }, body: { code } });
    enter(id);
  }

  async function report(id: string): Promise<void> {
    await session.ensurePlayer();
    await api('POST /clubs/:id/reports', { params: { id }, body: {} });
    toast(t('report.sent'));
  }

  $effect(() => void (club?.joined && enter(club.id)));
</script>

<Page
  title={club?.name ?? t('club.title.one')}
  lead={club && t('club.join.lead', { count: club.members })}
  width="narrow"
>
  {#if club}
    <section class="panel stack">
      <p>{t('club.join.about')}</p>
      <FieldForm
        label={t('club.join.name')}
        hint={t('club.join.nameHint')}
        value={known?.name}
        verb={t('club.join')}
        primary
        autocomplete="nickname"
        send={(name) => join(club.id, name)}
      />
    </section>
    <AlreadyPlaying />
    <div>
      <TaskButton kind="quiet" icon={MessageSquareWarning} run={() => report(club.id)}>{t('report.club')}</TaskButton>
    </div>
  {:else if query.refused}
    <Failure title={t('club.join.stale.title')} error={t('club.join.stale.text')}>
      <Button href="/clubs">{t('club.gate.code')}</Button>
    </Failure>
  {:else if query.error}
    <Failure error={query.error} retry={query.reload} />
  {:else}
    <Loading />
  {/if}
</Page>

<style>
  section :global(.one-field) {
    grid-template-columns: minmax(0, 1fr);
  }

  section :global(.one-field > .button) {
    grid-area: auto;
    margin-top: var(--space-1);
  }
</style>
