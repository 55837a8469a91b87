<!-- @component Three steps for a first visit. The table stays in play above them. -->
<script lang="ts">
  import { type Variant, stockSizeOf } from '@spinneret/engine';
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Switch from '../../ui/Switch.svelte';
  import LanguageButton from '../settings/LanguageButton.svelte';
  import { settings } from '../settings/settings.svelte.ts';

  let { variant, step = $bindable() }: { variant: Variant; step: number } = $props();

  const { travels, emptyTakes } = $derived(variant);
  const stock = $derived(stockSizeOf(variant));
  const steps = $derived([
    { title: t('play.guide.goal'), text: t('play.guide.goal.text') },
    travels === 'pile'
      ? { title: t('play.guide.pile'), text: t('play.guide.pile.text', { emptyTakes }) }
      : { title: t('play.guide.move'), text: t('play.guide.move.text', { travels }) },
    stock === 0
      ? { title: t('play.guide.plan'), text: t('play.guide.plan.text') }
      : {
          title: t('play.guide.deal'),
          text:
            stock < variant.heights.length ? t('play.guide.deal.short', { cards: stock }) : t('play.guide.deal.text'),
        },
  ]);
  const last = $derived(step === steps.length - 1);
</script>

<section class="guide panel" aria-label={t('play.guide')}>
  {#if step === 0}
    <div class="comfort row small">
      <LanguageButton />
      <Switch label={t('play.settings.largePrint')} bind:checked={settings.largePrint} />
    </div>
  {/if}
  <div aria-live="polite">
    <h2>{steps[step]?.title}</h2>
    <p class="small">{steps[step]?.text}</p>
  </div>
  {#if step === 0}<Button href="/learn/moving">{t('play.guide.lessons')}</Button>{/if}
  <div class="row">
    <span class="small muted">{t('play.guide.step', { step: step + 1, steps: steps.length })}</span>
    {#if !last}<Button kind="quiet" onclick={() => (settings.guided = true)}>{t('play.guide.skip')}</Button>{/if}
    <Button kind="primary" onclick={() => (last ? (settings.guided = true) : step++)}>
      {last ? t('play.guide.done') : t('play.guide.next')}
    </Button>
  </div>
</section>

<style>
  .guide {
    display: grid;
    gap: var(--space-2);
    width: min(25rem, 100%);
    padding-block: var(--space-3);
    overflow-y: auto;
  }

  .comfort {
    flex-wrap: nowrap;
    justify-content: space-between;
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
    line-height: 1.2;
  }

  .comfort > :global(.button) {
    padding-inline: var(--space-2);
  }

  .comfort > :global(label) {
    gap: var(--space-2);
  }

  p {
    margin-top: var(--space-1);
  }

  span {
    flex: 1;
    white-space: nowrap;
  }

  span ~ :global(.button) {
    padding-inline: var(--space-3);
  }

  /* A phone on its side has width to spare, and no height. */
  @media (max-height: 32rem) and (orientation: landscape) {
    .guide {
      --target: 2.25rem;
      gap: var(--space-1) var(--space-3);
      width: 100%;
      padding: var(--space-2) var(--space-3);
    }

    .comfort {
      padding-bottom: var(--space-1);
    }

    h2 {
      font-size: var(--text-m);
    }

    p {
      margin: 0;
      line-height: 1.25;
    }
  }
</style>
