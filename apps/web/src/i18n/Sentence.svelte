<!-- A message that holds tags. Each tag but the plain ones is a prop: an address to link to, or a snippet of its text. -->
<script lang="ts" module>
  const PLAIN_TAGS = ['b', 'strong', 'em', 'bdi', 'kbd', 'code', 'li'] as const;
</script>

<script lang="ts" generics="Name extends RichKey">
  import type { Part, RichKey, Tags, Values } from '@spinneret/words';
  import type { Snippet } from 'svelte';
  import { partsOf } from './speaker.ts';

  type Filling = string | Snippet<[string]>;
  type Props = { key: Name } & (object extends Values<Name> ? { values?: undefined } : { values: Values<Name> }) &
    Record<Exclude<Tags<Name>, (typeof PLAIN_TAGS)[number]>, Filling>;

  const props: Props = $props();
  const { key, values, ...fillings } = $derived(props as { key: RichKey; values?: object } & Record<string, Filling>);

  function textOf(part: Part): string {
    return typeof part === 'string' ? part : part.parts.map(textOf).join('');
  }
</script>

{#snippet show(parts: readonly Part[])}
  {#each parts as part, index (index)}
    {#if typeof part === 'string'}
      {part}
    {:else}
      {const filling = $derived(fillings[part.tag])}
      {#if typeof filling === 'string'}
        <a href={filling}>{@render show(part.parts)}</a>
      {:else if filling}
        {@render filling(textOf(part))}
      {:else}
        <svelte:element this={part.tag}>{@render show(part.parts)}</svelte:element>
      {/if}
    {/if}
  {/each}
{/snippet}

{@render show(partsOf(key, values ?? {}, [...PLAIN_TAGS, ...Object.keys(fillings)]))}
