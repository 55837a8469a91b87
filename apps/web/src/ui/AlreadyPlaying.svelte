<!-- @component For the page of an invitation, which may open outside the installed app, where its cookie is unknown. -->
<script lang="ts">
  import { t } from '../i18n/index.ts';
  import { route } from '../platform/router.svelte.ts';
  import { session } from '../platform/session.svelte.ts';
  import Button from './Button.svelte';
</script>

<!-- A player with no favourite game has never moved a card. -->
{#if !session.me?.favourite}
  <Button kind="quiet" href="/link?invitation={encodeURIComponent(route.path)}">{t('newcomer.alreadyPlaying')}</Button>
{/if}
