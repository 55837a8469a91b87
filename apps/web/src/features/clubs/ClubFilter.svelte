<!-- @component Narrows a board to one of the visitor's clubs. Someone who is in none does not see it. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import { LiveQuery } from '../../platform/live-query.svelte.ts';
  import { ownClubs } from './own-clubs.ts';
  import Select from '../../ui/Select.svelte';

  const { club, onchange }: { club: string | undefined; onchange: (club: string | null) => void } = $props();
  const clubs = new LiveQuery(ownClubs);
  const names = $derived(new Map(clubs.value?.map(({ id, name }) => [id, name])));

  // A link from a member of some other club shows everyone instead.
  $effect(() => void (club && clubs.value && !names.has(club) && onchange(null)));
</script>

{#if names.size > 0}
  <Select
    label={t('club.filter')}
    options={['', ...names.keys()]}
    nameOf={(id) => names.get(id) ?? t('club.filter.everyone')}
    bind:value={() => club ?? '', (id) => onchange(id || null)}
  />
{/if}
