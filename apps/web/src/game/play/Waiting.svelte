<!-- @component The bare felt, while there is no table to put on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/index.ts';
  import Screen from './Screen.svelte';

  const { children }: { children: Snippet } = $props();
</script>

<Screen title={t('play.title')}><div class="waiting on-felt">{@render children()}</div></Screen>

<style>
  .waiting {
    display: grid;
    height: 100%;
    overflow-y: auto;
  }

  .waiting > :global(*) {
    margin-block: auto;
  }
</style>
