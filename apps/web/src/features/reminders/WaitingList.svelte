<!-- @component What the badge stands for. With nothing waiting, it shows nothing. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { t } from '../../i18n/index.ts';
  import LinkList from '../../ui/LinkList.svelte';
  import { detailOf, nameOf, pathOf, waitingItems } from '../../ui/waiting.svelte.ts';
</script>

<LinkList
  title={t('waiting.title')}
  icon={Hourglass}
  items={waitingItems.list ?? []}
  describe={(item) => ({ href: pathOf(item), name: nameOf(item), detail: detailOf(item) })}
/>
