<script lang="ts">
  import { type Variant, isWhollyOpen, stockSizeOf } from '@spinneret/engine';
  import { dealOnServer } from '../../game/dealer/server-dealer.ts';
  import Dealing from '../../game/play/Dealing.svelte';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { t, variantName } from '../../i18n/index.ts';
  import Sentence from '../../i18n/Sentence.svelte';
  import { navigate } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { countsOf } from '../../ui/odds.ts';
  import LayoutDiagram from './LayoutDiagram.svelte';
  import RunDiagram from './RunDiagram.svelte';

  const { variant }: { variant: Variant } = $props();

  let dealing = $state(false);
  const columns = $derived(variant.heights.length);
  const dealt = $derived(variant.heights.reduce((sum, height) => sum + height));
  const stock = $derived(stockSizeOf(variant));
  const { deals, winnable, lost, unknown, hintGames, hintWins } = $derived(countsOf(variant.id));
  const suits = $derived(new Set(variant.suits).size);
  const hidden = $derived(variant.faceDown.reduce((sum, count) => sum + count));
  const ranks = $derived(variant.wraps ? 'wrapping' : 'kingToAce');
  const open = $derived(isWhollyOpen(variant));
  const piles = $derived(variant.travels === 'pile');
  const kingsOnly = $derived(variant.emptyTakes === 'king');

  function play(path: string): void {
    settings.variant = variant.id;
    navigate(path);
  }
</script>

<div class="row">
  <Button kind="primary" onclick={() => (dealing = true)}>{t('help.start')}</Button>
  <Button href="/">{t('help.back')}</Button>
</div>

<h2>{t('help.goal')}</h2>
<p><Sentence key={`help.goal.${ranks}`} values={{ sets: variant.suits.length }} /></p>
<p>{open ? t('help.layout.noStock', { dealt, columns }) : t('help.layout', { dealt, columns, hidden, stock })}</p>
<LayoutDiagram {variant} />

<h2>{t('help.moving')}</h2>
<ul>
  <li>{t(variant.lands === 'suit' ? 'help.moving.inSuit' : `help.moving.${ranks}`)}</li>
  <li>{t(`help.moving.${variant.travels}`)}</li>
  <li>{t(kingsOnly ? 'help.moving.empty.king' : piles ? 'help.moving.empty.pile' : 'help.moving.empty')}</li>
  {#if hidden > 0}<li>{t('help.moving.turning')}</li>{/if}
</ul>
<RunDiagram {variant} />

<h2>{t(open ? 'help.clock' : 'help.stock')}</h2>
{#if open}
  <p>{t('help.clock.open')}</p>
  <p><Sentence key="help.clock.open.hints" /></p>
{:else if variant.emptyColumns === 'skip'}
  <p>{t('help.stock.skip')}</p>
  <p>{t('help.stock.skip.sources')}</p>
{:else}
  <p>
    {#if stock < columns}
      {t('help.stock.single', { cards: stock })}
    {:else}
      {t('help.stock.deals', { deals: Math.ceil(stock / columns) })}
      {#if stock % columns > 0}{t('help.stock.lastDeal', { cards: stock % columns })}{/if}
    {/if}
    {t(`help.stock.${variant.emptyColumns}`)}
  </p>
{/if}

<h2>{t('help.advice')}</h2>
<ul>
  <Sentence key={`help.tips.${variant.id}`} />
  {#if hidden > 0}<li><Sentence key="help.advice.turn" /></li>{/if}
  {#if suits > 1 && !piles}<li><Sentence key="help.advice.inSuit" /></li>{/if}
  <li><Sentence key={kingsOnly ? 'help.advice.emptyColumn.kings' : 'help.advice.emptyColumn'} /></li>
  {#if stock > 0}<li><Sentence key={stock < columns ? 'help.advice.lateStock' : 'help.advice.tidy'} /></li>{/if}
  {#if suits > 2 && !piles}<li><Sentence key="help.advice.fewSuits" /></li>{/if}
</ul>

<h2>{t('help.odds')}</h2>
<p>
  {#if deals > 0}<Sentence
      key="help.odds.solver"
      values={{ deals, won: winnable / deals, lost: lost / deals, unknown: unknown / deals }}
    />{/if}
  {#if open}
    {t('help.odds.hints.open')}
  {:else if hintGames > 0}
    <Sentence key="help.odds.hints" values={{ games: hintGames, won: hintWins / hintGames }} />
  {/if}
</p>
<p>{t('help.odds.proven')}</p>
<p><Sentence key="help.seeAlso" scoring="/help/scoring" controls="/help/controls" family="/help/family" /></p>

{#if dealing}
  <Dialog title={variantName(variant.id)} onclose={() => (dealing = false)}>
    <Dealing deal={dealOnServer} variant={variant.id} ondealt={play} />
  </Dialog>
{/if}
