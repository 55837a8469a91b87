<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
</script>

<span role="img" aria-label="Won without undo" title="Won without undo">
  <Award size="1.15em" aria-hidden="true" />
</span>

<style>
  span {
    display: inline-flex;
    color: var(--gold);
    vertical-align: -0.2em;
  }
</style>
