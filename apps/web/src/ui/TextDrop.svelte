<!-- @component Takes a text that is typed, pasted, chosen as a file or dropped anywhere on the page. -->
<script lang="ts">
  import { messageOf, t } from '../i18n/index.ts';
  import { readTextFile } from './text-file.ts';

  interface Props {
    text: string;
    label: string;
    placeholder: string;
    /** What to say of a file that holds no text. */
    notText?: string;
  }

  let { text = $bindable(), label, placeholder, notText }: Props = $props();
  const id = $props.id();
  let fileFault = $state('');

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readTextFile(file);
    fileFault = read.ok ? '' : (read.key === 'sharing.fileNotText' && notText) || messageOf(read);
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
</script>

<svelte:window ondragover={drop} ondrop={drop} />

<label class="file">
  {t('sharing.chooseFile')}
  <input type="file" onchange={(event) => choose(event.currentTarget)} />
</label>
<div class="stack gap-1">
  <label for={id}>{label}</label>
  <textarea
    {id}
    bind:value={text}
    oninput={() => (fileFault = '')}
    rows="4"
    autocapitalize="off"
    spellcheck="false"
    {placeholder}></textarea>
</div>
{#if fileFault}<p role="alert">{fileFault}</p>{/if}

<style>
  .file {
    position: relative;
    font-weight: 600;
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

  p {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--danger-soft);
    color: var(--danger);
    overflow-wrap: anywhere;
  }
</style>
