<!-- @component Three runs, and whether each travels as one. The engine gives the answers. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { type Card, type Variant, runLength } from '@spinneret/engine';
  import { cardName, formatList, t } from '../../i18n/index.ts';
  import PlayingCard from '../../table/PlayingCard.svelte';

  const { variant }: { variant: Variant } = $props();

  type Example = [caption: string, cards: Card[]];
  const ONE_SUIT: Example = [t('help.run.oneSuit'), ['9S', '8S', '7S']];
  const ONE_COLOUR: Example = [t('help.run.oneColour'), ['9H', '8D', '7H']];
  const MIXED: Example = [t('help.run.mixed'), ['9S', '8H', '7S']];
  const GAP: Example = [t('help.run.gap'), ['9S', '8S', '6S']];

  const examples = $derived.by((): Example[] => {
    const suits = new Set(variant.suits).size;
    if (variant.wraps) return [ONE_SUIT, [t('help.run.wrapping'), ['AH', 'KH', 'QH']], MIXED];
    if (suits === 1) return [[t('help.run.inOrder'), ONE_SUIT[1]], GAP];
    return suits === 2 ? [ONE_SUIT, MIXED, GAP] : [ONE_SUIT, ONE_COLOUR, MIXED];
  });
</script>

<div class="diagram felt on-felt">
  {#each examples as [caption, faces] (caption)}
    {const run = $derived(runLength(variant, { faceDown: 0, cards: faces.map((face, id) => ({ id, face })) }))}
    {const Mark = $derived(run === faces.length ? Check : X)}
    <figure>
      <div class="run" role="img" aria-label={formatList(faces.map(cardName), 'unit')}>
        {#each faces as face, index (face)}
          <div style:top="{index * 0.42}em"><PlayingCard {face} small dimmed={index < faces.length - run} /></div>
        {/each}
      </div>
      <figcaption class="small">
        <strong>{caption}</strong>
        <span>
          <Mark size="1.1em" aria-hidden="true" />{t(run === faces.length ? 'help.run.moves' : 'help.run.stays')}
        </span>
      </figcaption>
    </figure>
  {/each}
</div>

<style>
  .diagram {
    display: flex;
    justify-content: space-evenly;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-2);
    border-radius: var(--radius-large);
  }

  figure,
  figcaption {
    display: grid;
    align-content: start;
    justify-items: center;
    line-height: 1.3;
    text-align: center;
  }

  .run {
    --card-height: 84px;
    --card-radius: 5px;
    --strip: 25px;
    --lip: 26px;
    position: relative;
    width: 1em;
    height: 2.4em;
    font-size: 60px;
  }

  .run > div {
    position: absolute;
  }

  span {
    display: flex;
    align-items: center;
    gap: 2px;
    font-size: var(--text-xs);
  }
</style>
