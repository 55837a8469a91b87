<!-- @component Turns the pages of a list that has the latest first. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';

  let { after = $bindable(), next }: { after?: string; next: string | null } = $props();
</script>

{#if after || next}
  <div class="row">
    {#if after}<Button onclick={() => (after = undefined)}>{t('moderation.latest')}</Button>{/if}
    {#if next}<Button onclick={() => (after = next)}>{t('moderation.earlier')}</Button>{/if}
  </div>
{/if}
