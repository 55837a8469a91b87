<script lang="ts">
  import { RECORD_EXAMPLE, type RecordNotation, scoreOf } from '@spinneret/engine';
  import { messageOf, t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { api } from '../../platform/session.svelte.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { openBrought } from './deals.ts';
  import { MAX_RECORDS, findRecords, readTextFile } from './reading.ts';

  const id = $props.id();
  let text = $state('');
  let fileFault = $state('');

  const { findings, more } = $derived(findRecords(text));

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readTextFile(file);
    fileFault = read.ok ? '' : messageOf(read);
    if (read.ok) text = read.value;
  }

  async function choose(input: HTMLInputElement): Promise<void> {
    await take(input.files?.[0]);
    // So that the same file can be chosen again once it has been mended.
    input.value = '';
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void take(event.dataTransfer.files[0]);
  }

  function open(record: RecordNotation): Promise<void> {
    return openBrought(() => api('POST /imports', { body: { record } }));
  }
</script>

<svelte:window ondragover={drop} ondrop={drop} />

<label class="file">
  {t('sharing.chooseFile')}
  <input type="file" onchange={(event) => choose(event.currentTarget)} />
</label>
<div class="paste">
  <label for={id}>{t('sharing.paste')}</label>
  <textarea
    {id}
    bind:value={text}
    oninput={() => (fileFault = '')}
    rows="4"
    autocapitalize="off"
    spellcheck="false"
    placeholder={RECORD_EXAMPLE}></textarea>
</div>

<div aria-live="polite" data-testid="findings">
  {#if fileFault}<p class="fault">{fileFault}</p>{/if}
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
  {#if more > 0}<p class="muted">{t('sharing.more', { shown: MAX_RECORDS, more })}</p>{/if}
</div>

<style>
  label {
    font-weight: 600;
  }

  .paste {
    display: grid;
    gap: var(--space-1);
  }

  .file {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 3.5rem;
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius);
  }

  .file:hover {
    background: var(--sunken);
  }

  .file:focus-within {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  .file input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }

  textarea {
    font-family: ui-monospace, monospace;
    resize: vertical;
  }

  textarea::placeholder {
    color: var(--muted);
  }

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
