<!-- @component What an organiser can change, and the way out for anyone. -->
<script lang="ts">
  import type { CallOf, Club, Season } from '@spinneret/protocol';
  import { MAX_SEASON_ROUNDS } from '@spinneret/protocol/constants';
  import { joinSentences, t } from '../../i18n/index.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import { api, session } from '../../platform/session.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import FieldForm from '../../ui/FieldForm.svelte';
  import Select from '../../ui/Select.svelte';

  const { club, onchange }: { club: Club; onchange: () => Promise<void> } = $props();
  const LENGTHS = [4, 7, 10, 13, 30, MAX_SEASON_ROUNDS];

  const task = new Task();
  let chosen = $state(0);
  /** The season that the chosen length would end. */
  let ending = $state.raw<Season>();

  const { name } = $derived(club);
  const params = $derived({ id: club.id });
  const others = $derived(club.members.filter(({ player }) => player.id !== session.me?.id));
  const who = $derived.by(() => {
    if (others.length === 0) return 'last';
    return others.some(({ organiser }) => organiser) ? 'member' : 'organiser';
  });

  async function change(body: CallOf<'PATCH /clubs/:id'>['body']): Promise<void> {
    await api('PATCH /clubs/:id', { params, body });
    toast(t('club.settings.saved'));
    await onchange();
  }

  async function setLength(seasonLength: number): Promise<void> {
    const { present, later } = await api('GET /clubs/:id/seasons', { params });
    ending = [present ?? [], ...later]
      .flat()
      .find(({ rounds, length }) => rounds.length < length && rounds.length >= seasonLength);
    if (!ending) await change({ seasonLength });
  }

  function choose(seasonLength: number): void {
    chosen = seasonLength;
    void task.run(() => setLength(seasonLength));
  }

  async function replaceLink(): Promise<void> {
    await api('POST /clubs/:id/code', { params, body: {} });
    toast(t('club.settings.link.done'));
    await onchange();
  }

  async function leave(): Promise<void> {
    await api('DELETE /clubs/:id/members/:playerId', { params: { ...params, playerId: session.me?.id ?? '' } });
    toast(t('club.leave.done'));
    navigate('/clubs', { replace: true });
  }

  async function remove(): Promise<void> {
    await api('DELETE /clubs/:id', { params });
    toast(t('club.delete.done'));
    navigate('/clubs', { replace: true });
  }
</script>

<section class="panel stack gap-3">
  <h2>{t('club.settings')}</h2>
  {#if club.organiser}
    <FieldForm
      label={t('club.make.label')}
      value={name}
      verb={t('club.settings.rename')}
      send={(name) => change({ name })}
    />
    <Select
      label={t('club.settings.season')}
      options={LENGTHS}
      nameOf={(count) => t('club.settings.rounds', { count })}
      bind:value={() => (task.busy || ending ? chosen : club.seasonLength), choose}
    />
    <ConfirmButton
      verb={t('club.settings.link')}
      title={t('club.settings.link.title')}
      text={t('club.settings.link.text')}
      onconfirm={replaceLink}
    />
  {/if}
  <ConfirmButton
    verb={t('club.leave')}
    title={t('club.leave.title', { name })}
    text={t('club.leave.text', { who, heir: others[0]?.player.name ?? '' })}
    onconfirm={leave}
  />
  {#if club.organiser}
    <ConfirmButton
      verb={t('club.delete')}
      title={t('club.delete.title', { name })}
      text={t('club.delete.text')}
      onconfirm={remove}
    />
  {/if}
</section>

{#if ending}
  <ConfirmDialog
    verb={t('season.end')}
    title={t('season.end.title', { number: ending.number })}
    text={joinSentences([t('season.end.full', { rounds: ending.rounds.length }), t('season.end.text')])}
    onconfirm={() => change({ seasonLength: chosen })}
    onclose={() => (ending = undefined)}
  />
{/if}
