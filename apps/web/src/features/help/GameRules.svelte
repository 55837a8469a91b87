<script lang="ts">
  import { SET_LENGTH, type Variant } from '@spinneret/engine';
  import WIN_RATES from '@spinneret/solver/win-rates.json';
  import { dealOnServer } from '../../game/dealer/server-dealer.ts';
  import Dealing from '../../game/play/Dealing.svelte';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { variantName } from '../../i18n/index.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { plural } from '../../ui/format.ts';
  import { adviceFor } from './advice.ts';
  import RunDiagram from './RunDiagram.svelte';

  const { variant }: { variant: Variant } = $props();
  const ALIKE = { suit: 'all of one suit', colour: 'all of one colour', any: 'of any suits' };

  let dealing = $state(false);
  const columns = $derived(variant.heights.length);
  const dealt = $derived(variant.heights.reduce((sum, height) => sum + height));
  const stock = $derived(variant.suits.length * SET_LENGTH - dealt);
  const rates = $derived(WIN_RATES[variant.id]);

  function share(part: number, whole: number): string {
    return (part / whole).toLocaleString('en', { style: 'percent', maximumFractionDigits: 1 });
  }

  function play(path: string): void {
    settings.variant = variant.id;
    navigate(path);
  }
</script>

<div class="row">
  <Button kind="primary" onclick={() => (dealing = true)}>Start a game</Button>
  <Button href="/">Back to the table</Button>
</div>

<h2>The goal</h2>
<p>
  Build thirteen cards of one suit in descending order, {variant.wraps ? 'from any rank' : 'from King to Ace'}. That is
  a <em>set</em>, and it leaves the table at once. Collect all {variant.suits.length} sets to win.
</p>
<p>
  The game starts with {dealt} cards in {columns} columns,
  {variant.faceUp === 'all' ? 'all face up' : `${dealt - columns} of them face down`}. The other {stock} are the stock.
</p>

<h2>Moving</h2>
<ul>
  <li>
    A card lands on any card one rank higher, whatever its suit.
    {variant.wraps ? 'A King lands on an Ace.' : 'A King goes only to an empty column.'}
  </li>
  <li>The top cards of a column move together when they are in descending order and {ALIKE[variant.travels]}.</li>
  <li>An empty column takes any card or run.</li>
  {#if variant.faceUp === 'top'}<li>A face-down card turns up as soon as it is uncovered.</li>{/if}
</ul>
<RunDiagram {variant} />

<h2>The stock</h2>
{#if variant.emptyColumns === 'skip'}
  <p>
    The stock deals one card to each column that has any, and skips the empty ones. On a wholly empty table it puts one
    card in the first column. There is no redeal.
  </p>
  <p>
    Published rules for this game differ, and some describe it only as Spider with ranks that wrap. Spinneret follows
    PySolFC: every card lies face up, and the stock never refuses.
  </p>
{:else}
  <p>
    The stock deals one card to each column, {Math.ceil(stock / columns)} times in all{stock % columns > 0
      ? `; the last deal is ${plural(stock % columns, 'card')}`
      : ''}. There is no redeal. It waits until every empty column is filled, unless too few cards are left to fill
    them.
  </p>
{/if}

<h2>Advice</h2>
<ul>
  {#each adviceFor(variant) as [lead, more] (lead)}<li><strong>{lead}</strong> {more}</li>{/each}
</ul>

<h2>How often can it be won?</h2>
<p>
  Seeing every card, our solver won <strong>{share(rates.winnable, rates.deals)}</strong> of
  {plural(rates.deals, 'random deal')}. It proved {share(rates.lost, rates.deals)} impossible and left
  {share(rates.unknown, rates.deals)} undecided. Following the hints, which see only what you see, and never undoing won
  <strong>{share(rates.hintWins, rates.hintGames)}</strong> of {plural(rates.hintGames, 'game')}.
</p>
<p>Unless you ask for any deal, every new game here is one that the solver has won.</p>
<p>
  See also <a href="/help/scoring">score and undo</a>, <a href="/help/controls">the controls</a> and
  <a href="/help/family">the rest of the family</a>.
</p>

{#if dealing}
  <Dialog title={variantName(variant.id)} onclose={() => (dealing = false)}>
    <Dealing deal={dealOnServer} variant={variant.id} winnable={settings.winnable} ondealt={play} />
  </Dialog>
{/if}
