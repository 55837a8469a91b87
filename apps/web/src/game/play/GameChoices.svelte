<!-- @component The games of the New game sheet: the player's own and the Spiders, and the rest folded away. -->
<script lang="ts">
  import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
  import { untrack } from 'svelte';
  import { t, variantLine, variantName } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import Fold from '../../ui/Fold.svelte';
  import { type GameGroup, groupGames } from '../../ui/game-groups.ts';
  import { describeOdds } from '../../ui/odds.ts';
  import { ownGames } from '../../ui/own-games.ts';

  let { value = $bindable() }: { value: VariantId } = $props();
  const radios = $props.id();

  // Settled as the sheet opens, so that no row moves under a finger.
  const groups = untrack(() => groupGames(ownGames(value, session.me?.favourite)));
  const leads = ({ name }: GameGroup): boolean => name === 'own' || name === 'spider';
  const leading = groups.filter(leads).flatMap(({ games }) => games);
  const rest = groups.filter((group) => !leads(group));
  let open = $state(false);
</script>

{#snippet option(id: VariantId)}
  <label class={{ chosen: id === value }}>
    <input type="radio" name={radios} value={id} bind:group={value} />
    <strong>{variantName(id)}</strong>
    <span class="line small muted">{variantLine(id)}</span>
    <span class="odds muted">{describeOdds(id)}</span>
  </label>
{/snippet}

<div>
  <p class="muted">{t('variant.odds')}</p>
  <fieldset>
    <legend class="visually-hidden">{t('ui.game')}</legend>
    {#each leading as id (id)}{@render option(id)}{/each}
    {#if !open && !leading.includes(value)}{@render option(value)}{/if}
  </fieldset>
  <Fold summary={t('variant.more', { count: VARIANT_IDS.length - leading.length })} bind:open>
    {#if open}
      {#each rest as { name, games } (name)}
        <fieldset class="group">
          <legend class="small">{t(`variant.group.${name}`)}</legend>
          {#each games as id (id)}{@render option(id)}{/each}
        </fieldset>
      {/each}
    {/if}
  </Fold>
</div>

<style>
  p {
    margin-bottom: var(--space-1);
    font-size: var(--text-xs);
    text-align: end;
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-1) var(--space-2);
  }

  .group {
    margin-bottom: var(--space-3);
  }

  legend {
    margin-bottom: var(--space-1);
    font-weight: 600;
  }

  label {
    display: grid;
    grid-template:
      'radio name odds'
      'radio line line' / auto 1fr auto;
    align-content: center;
    align-items: baseline;
    column-gap: var(--space-3);
    padding: 0.15rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.25;
    cursor: pointer;
  }

  .chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  input {
    grid-area: radio;
    align-self: center;
    width: 1.125rem;
    height: 1.125rem;
    margin: 0;
  }

  strong {
    grid-area: name;
    font-weight: 600;
  }

  .line {
    grid-area: line;
  }

  .odds {
    grid-area: odds;
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
</style>
