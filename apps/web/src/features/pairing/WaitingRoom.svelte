<!-- @component The wait for a rival. After a while it offers a person's ghost, or failing that the bot. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import type { GameSummary } from '@spinneret/protocol';
  import type { Snippet } from 'svelte';
  import { formatDuration, messageOf, t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { openNew } from '../../platform/open-new.ts';
  import { serverTime } from '../../platform/server-time.ts';
  import { api } from '../../platform/session.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Load from '../../ui/Load.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';
  import { stopWaiting } from './queue.ts';
  import { type Wait, waiting } from './waiting.svelte.ts';

  const { wait, bot, children: others }: { wait: Wait; bot: Snippet; children: Snippet } = $props();
  const OFFER_AFTER = 10_000;

  const variant = $derived(wait.variant);
  const waited = $derived(Math.max(0, serverTime(0) - wait.since));

  function take({ id }: GameSummary): Promise<void> {
    return openNew('game', () => api('POST /challenges/:id/games', { params: { id }, body: {} }));
  }
</script>

<section class="panel stack">
  <div>
    <div class="heading row">
      <h2 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{t('pairing.looking')}</h2>
      <p class="muted" role="timer">{formatDuration(waited)}</p>
    </div>
    <p class="muted">{variantName(variant)}</p>
  </div>
  {#if waiting.trouble}<p role="alert">{messageOf(waiting.trouble)}</p>{/if}
  <div class="row">
    <Button href="/">{t('pairing.playMeanwhile')}</Button>
    <Button kind="quiet" onclick={stopWaiting}>{t('pairing.stopShort')}</Button>
  </div>
  {@render others()}
</section>

{#if waited >= OFFER_AFTER}
  <section class="panel stack gap-2" aria-live="polite">
    <h2>{t('pairing.offer.title')}</h2>
    <Load load={() => api('GET /ghosts/:variant', { params: { variant } })}>
      {#snippet children({ ghost })}
        <p>
          {#if ghost}<Sentence key="pairing.offer.ghost" values={{ name: ghost.player.name }} />{:else}{t(
              'pairing.offer.bot',
            )}{/if}
          {t('pairing.offer.terms')}
        </p>
        {#if ghost}
          <TaskButton kind="primary" icon={Ghost} run={() => take(ghost)}>{t('pairing.offer.takeGhost')}</TaskButton>
        {:else}
          {@render bot()}
        {/if}
      {/snippet}
    </Load>
  </section>
{/if}

<style>
  .heading {
    justify-content: space-between;
    font-variant-numeric: tabular-nums;
  }
</style>
