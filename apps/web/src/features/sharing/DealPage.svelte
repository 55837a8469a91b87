<script lang="ts">
  import Page from '../../ui/Page.svelte';
  import ImportForm from './ImportForm.svelte';
  import SeedForm from './SeedForm.svelte';
</script>

<Page
  title="Choose a deal"
  lead="These games are for practice and for sharing, so they are not ranked."
  description="Start Spider solitaire from a seed or a PySolFC game number, or import a saved game."
>
  <div class="forms">
    <section class="panel stack">
      <h2>From a seed or a number</h2>
      <SeedForm />
    </section>
    <section class="panel stack">
      <h2>From a record</h2>
      <p class="small muted">A record is a deal with its moves. The menu of a replay exports one.</p>
      <ImportForm />
    </section>
  </div>
</Page>

<style>
  .forms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
</style>
