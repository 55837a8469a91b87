<!-- @component A race's settings: the host changes them, and the others read them. -->
<script lang="ts">
  import type { Race, RaceSettings } from '@spinneret/protocol';
  import { messageOf, variantLine, variantName } from '../../i18n/index.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import VariantPicker from '../../ui/VariantPicker.svelte';
  import { describeLimit } from './words.ts';

  const { race, hosting, onchange }: { race: Race; hosting: boolean; onchange: () => Promise<void> } = $props();
  const LIMITS = [3, 5, 10, 15, 20, 30, 45, 60, 120].map((minutes) => minutes * 60);

  /** Changes that the server has yet to confirm. They go out in the order in which they were made. */
  let unsaved = $state.raw<Partial<RaceSettings>>({});
  let saving = Promise.resolve();

  const terms = $derived({ ...race, ...unsaved });
  const limits = $derived(LIMITS.includes(race.timeLimit) ? LIMITS : [race.timeLimit, ...LIMITS]);

  function change(body: Partial<RaceSettings>): void {
    const mine = (unsaved = { ...unsaved, ...body });
    saving = saving.then(async () => {
      await api('PATCH /races/:id', { params: { id: race.id }, body }).catch((error) => toast(messageOf(error)));
      await onchange();
      if (unsaved === mine) unsaved = {};
    });
  }
</script>

<section class="panel stack">
  <h2>{hosting ? 'Settings' : 'How it goes'}</h2>
  {#if hosting}
    <div class="pair">
      <VariantPicker compact bind:value={() => terms.variant, (variant) => change({ variant })} />
      <label>
        Time limit
        <select bind:value={() => terms.timeLimit, (timeLimit) => change({ timeLimit })}>
          {#each limits as limit (limit)}<option value={limit}>{describeLimit(limit)}</option>{/each}
        </select>
      </label>
    </div>
    <Switch label="Allow undo" bind:checked={() => terms.undoAllowed, (undoAllowed) => change({ undoAllowed })} />
    <Switch
      label="Spectators see the cards"
      hint="Otherwise they see only progress until the end."
      bind:checked={() => terms.spectators === 'tables', (all) => change({ spectators: all ? 'tables' : 'progress' })}
    />
  {:else}
    <p><a href="/help/{race.variant}">{variantName(race.variant)}</a>. {variantLine(race.variant)}</p>
  {/if}
  <p class="small muted">
    Everyone gets the same winnable deal, and the first to win takes the race. When time is up, the rest are placed by
    sets, then cards turned, then score.
    {#if !hosting}Spectators see {race.spectators === 'tables' ? 'the cards' : 'only progress'}.{/if}
  </p>
</section>

<style>
  section {
    gap: var(--space-3);
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  .pair > :global(*) {
    flex: 1 1 auto;
  }

  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  label select {
    font-weight: 400;
  }
</style>
