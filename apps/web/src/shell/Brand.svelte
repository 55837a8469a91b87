<a href="/"><img src="/favicon.svg" alt="" width="32" height="32" />Spinneret</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: inherit;
    font: 600 var(--text-l) var(--font-display);
    text-decoration: none;
  }
</style>
