<!-- @component "Can I still win?" The solver that answers sees the hidden cards, so asking unranks a game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf, t } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Load from '../../ui/Load.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import type { Dealer } from '../dealer/dealer.ts';

  const { dealer, onclose }: { dealer: Dealer; onclose: () => void } = $props();

  let warned = $state(untrack(() => !$dealer.details?.ranked));
  const undoAllowed = $derived($dealer.details?.undoAllowed ?? true);

  function goBack(seq: number, undos: number): void {
    onclose();
    if ($dealer.game?.seq !== seq) return toast(t('coach.peek.stale'));
    for (let made = 0; made < undos; made++) {
      const outcome = dealer.act({ kind: 'undo' });
      if (!outcome.ok) return toast(messageOf(outcome));
    }
    toast(t('coach.peek.undone'));
  }
</script>

{#snippet warning()}
  <Button onclick={onclose}>{t('coach.peek.stay')}</Button>
  <Button kind="primary" onclick={() => (warned = true)}>{t('coach.peek.ask')}</Button>
{/snippet}

<Dialog title={t('coach.peek')} {onclose} actions={warned ? undefined : warning}>
  {#if warned}
    <div role="status">
      <Load load={() => dealer.verdict()} label={t('coach.peek.looking')}>
        {#snippet children({ seq, verdict, undos })}
          <div class="stack">
            <p><Sentence key={`coach.peek.${verdict}`} /></p>
            {#if undos && !undoAllowed}
              <p>{t('coach.peek.backLocked', { undos })}</p>
            {:else if undos}
              <p>{t('coach.peek.back', { undos })}</p>
              <Button kind="primary" onclick={() => goBack(seq, undos)}>{t('coach.peek.undo', { undos })}</Button>
            {:else if undos === null}
              <p>{t('coach.peek.noWayBack')}</p>
            {/if}
            <Button kind={undos && undoAllowed ? 'secondary' : 'primary'} onclick={onclose}>
              {t('coach.peek.playOn')}
            </Button>
          </div>
        {/snippet}
      </Load>
    </div>
  {:else}
    <p><Sentence key="coach.peek.warning" /></p>
    <p class="muted">{t('coach.peek.stillCounts')}</p>
  {/if}
</Dialog>

<style>
  p :global(strong) {
    display: block;
    font: 600 var(--text-xxl) var(--font-display);
  }
</style>
