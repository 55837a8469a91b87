<!-- @component A section of cards, each of which leads to a game or a race. -->
<script lang="ts" generics="Item extends { id: string }">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    title: string;
    icon: LucideIcon;
    items: readonly Item[];
    describe: (item: Item) => { href: string; name: string; detail: string };
  }

  const { title, icon: Icon, items, describe }: Props = $props();
</script>

{#if items.length > 0}
  <section class="stack gap-2">
    <h2>{title}</h2>
    <ul class="plain-list">
      {#each items as item (item.id)}
        {const { href, name, detail } = $derived(describe(item))}
        <li>
          <a class="panel" {href}>
            <Icon aria-hidden="true" />
            <span><strong><bdi>{name}</bdi></strong> <span class="small muted">{detail}</span></span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-2);
  }

  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-3) var(--space-4);
    line-height: 1.3;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  a:hover {
    border-color: var(--accent);
  }

  strong {
    display: block;
    color: var(--ink);
  }
</style>
