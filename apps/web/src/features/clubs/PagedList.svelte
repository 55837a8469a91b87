<!-- @component A list whose latest page is live, and whose earlier ones come when they are asked for. -->
<script lang="ts" module>
  export interface Listed<Item> {
    items: Item[];
    next: number | null;
  }
</script>

<script lang="ts" generics="Item extends { id: string }">
  import type { LucideIcon } from '@lucide/svelte';
  import { t } from '../../i18n/index.ts';
  import LinkList from '../../ui/LinkList.svelte';
  import TaskButton from '../../ui/TaskButton.svelte';

  interface Props {
    title: string;
    icon: LucideIcon;
    latest: Listed<Item>;
    load: (before: number) => Promise<Listed<Item>>;
    describe: (item: Item) => { href: string; name: string; detail: string };
  }

  const { latest, load, ...list }: Props = $props();
  /** Shown before anything is asked for. */
  const FEW = 3;
  let unfolded = $state(false);
  let loaded = $state.raw<Listed<Item>>();

  const all = $derived([
    ...latest.items,
    ...(loaded?.items.filter(({ id }) => !latest.items.some((item) => item.id === id)) ?? []),
  ]);
  const folded = $derived(!unfolded && all.length > FEW);
  const next = $derived((loaded ?? latest).next);

  async function showMore(): Promise<void> {
    if (folded || !next) return void (unfolded = true);
    const page = await load(next);
    loaded = { items: [...all, ...page.items], next: page.next };
  }
</script>

<LinkList {...list} items={folded ? all.slice(0, FEW) : all} />
{#if folded || next}<TaskButton kind="quiet" run={showMore}>{t('club.more')}</TaskButton>{/if}
