<!-- @component A modal dialog, open while it is mounted. On a phone it is a sheet at the bottom. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/index.ts';
  import Button from './Button.svelte';
  import Scroller from './Scroller.svelte';
  import Toast from './Toast.svelte';
  import { dismissToast } from './toast.svelte.ts';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
    wide?: boolean;
  }

  const { title, onclose, children, actions, wide = false }: Props = $props();
  const titleId = $props.id();
  /** A drag that began inside and ended on the backdrop is not a wish to close. */
  let pressedBackdrop = false;

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    // An earlier message must not hide the title.
    dismissToast();
    dialog.showModal();
    // Focus starts on the dialog itself, so that a stray Enter or Space presses nothing.
    (dialog.querySelector<HTMLElement>('[autofocus]') ?? dialog).focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }
</script>

<dialog
  {@attach open}
  class={{ wide }}
  tabindex="-1"
  aria-labelledby={titleId}
  oncancel={(event) => event.target === event.currentTarget && onclose()}
  onpointerdown={(event) => (pressedBackdrop = event.target === event.currentTarget)}
  onclick={(event) => pressedBackdrop && event.target === event.currentTarget && onclose()}
>
  <div class="head">
    <!-- A message takes the title's place for a moment, so that no button moves. -->
    <div class="title">
      <Toast place="dialog" />
      <h2 id={titleId}>{title}</h2>
    </div>
    <Button kind="quiet" icon={X} label={t('ui.close')} onclick={onclose} />
  </div>
  <Scroller><div class="body stack">{@render children()}</div></Scroller>
  {#if actions}<div class="actions row">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog {
    width: 28rem;
    max-width: 100%;
    max-height: calc(var(--screen-height) - var(--space-4));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 16px 60px #0007;
    animation: rise 180ms ease-out;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: #04100b80;
  }

  .wide {
    width: 44rem;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }

  .title {
    display: grid;
    flex: 1;
    align-items: center;
  }

  .title > :global(*) {
    grid-area: 1 / 1;
  }

  .title > h2:not(:first-child) {
    opacity: 0;
  }

  .body {
    padding: var(--space-2) var(--space-4) var(--space-4);
  }

  .actions {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }

  .actions > :global(p) {
    flex: 1 1 12rem;
    line-height: 1.3;
  }

  @media (max-width: 34rem) {
    dialog,
    .wide {
      width: 100%;
      margin-bottom: 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-width: 1px 0 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }

    .actions > :global(*) {
      flex: 1 1 auto;
    }

    /* Buttons share a line even if their words must wrap, since height is what a phone lacks. */
    .actions > :global(.button) {
      width: min-content;
      align-self: stretch;
      padding-inline: var(--space-2);
    }

    .actions > :global(p) {
      flex-basis: 100%;
    }
  }

  @keyframes rise {
    from {
      transform: translate(0, 1rem);
    }
  }
</style>
