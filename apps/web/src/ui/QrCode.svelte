<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const code = $derived(encode(text, { border: 3, ecc: 'M' }));
  const squares = $derived(code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))));
</script>

<!-- Black on white in both themes, since some cameras cannot read the reverse. -->
<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={code.size} height={code.size} fill="#fff" />
  <path d={squares.join('')} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    width: min(13rem, 100%);
    margin-inline: auto;
    border-radius: var(--radius);
  }
</style>
