<!-- @component A player's totals, and their figures at each game that they have played. -->
<script lang="ts">
  import { type VariantId, ofKnownGames } from '@spinneret/engine';
  import type { ReplyOf } from '@spinneret/protocol';
  import { t, variantName } from '../../i18n/index.ts';
  import Emblem from '../../ui/Emblem.svelte';
  import Tiles from './Tiles.svelte';
  import { winRate } from './trend.ts';
  import VariantFigures from './VariantFigures.svelte';

  const { variants, dailyStreak }: Pick<ReplyOf<'GET /players/:id'>, 'variants' | 'dailyStreak'> = $props();
  const name = $props.id();

  let chosen = $state<VariantId>();
  // An answer that the browser has kept may have rows for games that were never played.
  const games = $derived(
    ofKnownGames(variants)
      .filter(({ played }) => played > 0)
      .sort((one, other) => other.played - one.played),
  );
  const shown = $derived(games.find(({ variant }) => variant === chosen) ?? games[0]);
  const total = (key: 'played' | 'won'): number => variants.reduce((sum, figures) => sum + figures[key], 0);
</script>

<div class="totals felt on-felt">
  <Tiles
    across={4}
    figures={{
      wins: total('won'),
      winRate: winRate(total('won'), total('played')),
      dailyStreak: dailyStreak.current,
      longest: dailyStreak.best,
    }}
  />
</div>

{#if games.length > 1}
  <fieldset>
    <legend class="visually-hidden">{t('ui.game')}</legend>
    {#each games as { variant, won, played } (variant)}
      <label class={{ chosen: variant === shown?.variant }}>
        <input type="radio" {name} checked={variant === shown?.variant} onchange={() => (chosen = variant)} />
        <Emblem {variant} />
        <span><b>{variantName(variant)}</b><span class="muted">{t('player.wonOf', { won, played })}</span></span>
      </label>
    {/each}
  </fieldset>
{/if}
{#if shown}<VariantFigures figures={shown} />{/if}
<p class="small muted">
  {t('player.aboutLosses')}
</p>

<style>
  .totals {
    padding: var(--space-4);
    border-radius: var(--radius-large);
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 45%), 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.6rem;
  }

  .chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }

  label > span {
    display: grid;
    font-size: var(--text-s);
    line-height: 1.25;
  }

  b {
    font-weight: 600;
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
