<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';
  import Page from './Page.svelte';
</script>

<Page title="Page not found" hideTitle>
  <Empty icon={Compass} title="There is nothing here" text="The link may be cut short or mistyped.">
    <Button kind="primary" href="/">Play a game</Button>
  </Empty>
</Page>
