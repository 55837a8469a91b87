<script lang="ts">
  import { RECORD_EXAMPLE, type RecordNotation, scoreOf } from '@spinneret/engine';
  import { t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import TextDrop from '../../ui/TextDrop.svelte';
  import { openBrought } from './deals.ts';
  import { MAX_RECORDS, findRecords, pathToAnalyse } from './reading.ts';

  let text = $state('');

  const { findings, more } = $derived(findRecords(text));
  const analysis = $derived(findings.length === 1 ? pathToAnalyse(text) : undefined);

  function open(record: RecordNotation): Promise<void> {
    return openBrought(() => api('POST /imports', { body: { record } }));
  }
</script>

<TextDrop bind:text label={t('sharing.paste')} placeholder={RECORD_EXAMPLE} />

<div aria-live="polite" data-testid="findings">
  {#each findings as { line, outcome }, index (index)}
    {#if outcome.ok}
      {const { record, end } = $derived(outcome.value)}
      {const game = $derived(variantName(end.variant.id))}
      <div class="found">
        <p>
          {#if end.seq === 0}
            <Sentence key="sharing.fresh" values={{ game }} />
          {:else}
            <Sentence
              key="sharing.found"
              values={{ game, status: end.status, actions: end.seq, score: scoreOf(end) }}
            />
          {/if}
        </p>
        <TaskButton kind="primary" run={() => open(record)}>
          {t(end.status !== 'playing' ? 'sharing.replay' : end.seq > 0 ? 'sharing.playOn' : 'sharing.play')}
        </TaskButton>
      </div>
    {:else}
      <p class="fault"><Sentence key="sharing.fault" values={{ line, fault: outcome }} /></p>
    {/if}
  {/each}
  {#if analysis}<Button href={analysis}>{t('sharing.analyse')}</Button>{/if}
  {#if more > 0}<p class="muted">{t('sharing.more', { shown: MAX_RECORDS, more })}</p>{/if}
</div>

<style>
  [aria-live] {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  .found,
  .fault {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }

  .found {
    display: grid;
    grid-template-columns: 1fr max-content;
    align-items: center;
    gap: var(--space-3);
    background: var(--accent-soft);
  }

  .fault {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
