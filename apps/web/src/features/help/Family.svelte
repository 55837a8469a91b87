<script lang="ts">
  import { VARIANTS } from '@spinneret/engine';
  import { variantName } from '../../i18n/index.ts';
  import RunDiagram from './RunDiagram.svelte';

  const LADDER = [
    { id: 'spider-4', text: 'Only a run of one suit moves. Each card put on another suit is a debt to pay later.' },
    { id: 'tarantula', text: 'A run of one colour moves, so half of those debts cost nothing until the end.' },
    { id: 'black-widow', text: 'Any run moves. The work is all in sorting the suits.' },
  ] as const;
</script>

<p>
  Spider, Tarantula and Black Widow are a ladder. They have the same two decks and the same goal, eight sets of one suit
  each. They differ in which cards move together.
</p>
{#each LADDER as { id, text } (id)}
  <h2><a href="/help/{id}">{variantName(id)}</a></h2>
  <p>{text}</p>
  <RunDiagram variant={VARIANTS[id]} />
{/each}
<h2>Which next?</h2>
<p>
  Learn on <a href="/help/spider-1">one suit</a>, then try <a href="/help/spider-2">two</a>. If four suits is too big a
  step, climb to it through Black Widow and Tarantula. <a href="/help/spiderette">Spiderette</a> is the quick game, and
  <a href="/help/grounds-for-divorce">Grounds for a Divorce</a> is for those who like to plan with every card in view.
</p>
