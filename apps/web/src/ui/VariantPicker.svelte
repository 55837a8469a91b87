<!-- @component A drop-down of the games, in their groups, for every form and filter. -->
<script lang="ts" generics="Value extends VariantId | ''">
  import type { VariantId } from '@spinneret/engine';
  import { t, variantLine, variantName } from '../i18n/index.ts';
  import { groupGames } from './game-groups.ts';
  import { ownGames } from './own-games.ts';

  interface Props {
    value: Value;
    label?: string;
    /** For a filter: the drop-down alone, with no label and no line about the game. */
    bare?: boolean;
    /** The name of a first choice, whose value is empty, that stands for all games. */
    every?: string;
    onchange?: (value: Value) => void;
  }

  let { value = $bindable(), label = t('ui.game'), bare = false, every, onchange }: Props = $props();
  const id = $props.id();
  const groups = groupGames(ownGames());
  const line = $derived(value && !bare ? variantLine(value) : null);
</script>

<div class="stack gap-1">
  <label for={id} class={{ 'visually-hidden': bare }}>{label}</label>
  <select
    {id}
    aria-describedby={line ? `${id}-line` : undefined}
    bind:value
    onchange={(event) => onchange?.(event.currentTarget.value as Value)}
  >
    {#if every}<option value="">{every}</option>{/if}
    {#each groups as { name, games } (name)}
      <optgroup label={t(`variant.group.${name}`)}>
        {#each games as game (game)}<option value={game}>{variantName(game)}</option>{/each}
      </optgroup>
    {/each}
  </select>
  {#if line}<p id="{id}-line" class="small muted">{line}</p>{/if}
</div>

<style>
  select {
    text-overflow: ellipsis;
  }

  p {
    line-height: 1.3;
  }
</style>
