<!-- @component "Can I still win?" The solver that answers sees the hidden cards, so asking unranks a game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { plural } from '../../ui/format.ts';
  import Load from '../../ui/Load.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import type { Dealer } from '../dealer/dealer.ts';

  const { dealer, onclose }: { dealer: Dealer; onclose: () => void } = $props();
  const ANSWERS = {
    winnable: ['Yes.', 'There is a way to win from here.'],
    lost: ['No.', 'Every line from here has been tried, and none wins.'],
    unknown: ['Unknown.', 'The solver found no win in the time it had, and no proof that there is none.'],
  };

  let warned = $state(untrack(() => !$dealer.details?.ranked));

  function goBack(seq: number, undos: number): void {
    onclose();
    if ($dealer.game?.seq !== seq) return toast('The game has moved on since you asked. Ask again.');
    for (let made = 0; made < undos; made++) dealer.act({ kind: 'undo' });
    toast('The game can be won from here.');
  }
</script>

{#snippet warning()}
  <Button onclick={onclose}>Stay ranked</Button>
  <Button kind="primary" onclick={() => (warned = true)}>Ask the solver</Button>
{/snippet}

<Dialog title="Can I still win?" {onclose} actions={warned ? undefined : warning}>
  {#if warned}
    <div role="status">
      <Load load={() => dealer.verdict()} label="The solver is looking…">
        {#snippet children({ seq, verdict, undos })}
          <div class="stack">
            <p><strong>{ANSWERS[verdict][0]}</strong>{ANSWERS[verdict][1]}</p>
            {#if undos}
              <p>The last position known to be winnable is {plural(undos, 'move')} back. Each undo costs a point.</p>
              <Button kind="primary" onclick={() => goBack(seq, undos)}>Undo {plural(undos, 'move')}</Button>
            {:else if undos === null}
              <p>No earlier position is known to be winnable.</p>
            {/if}
            <Button kind={undos ? 'secondary' : 'primary'} onclick={onclose}>Play on</Button>
          </div>
        {/snippet}
      </Load>
    </div>
  {:else}
    <p>
      The solver looks at the hidden cards to answer, so <b>this game will no longer count for the leaderboards</b>.
    </p>
    <p class="muted">It still counts in your own record. Hints see only what you see, and cost nothing.</p>
  {/if}
</Dialog>

<style>
  strong {
    display: block;
    font: 600 var(--text-xxl) var(--font-display);
  }
</style>
