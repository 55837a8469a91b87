<!-- @component A result's marks and its hints, each in a word or two. -->
<script lang="ts">
  import { t } from '../../i18n/index.ts';
  import { type Conduct, knownMarks } from './marks.ts';

  const { hints, marks }: Conduct = $props();
</script>

{#each knownMarks({ marks }) as mark (mark)}<span>{t(`mark.${mark}`)}</span>{/each}
{#if hints}<span>{t('mark.hints', { hints })}</span>{/if}

<style>
  span {
    display: inline-block;
    margin-inline-end: var(--space-1);
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    color: var(--ink);
    font-size: var(--text-xs);
    font-weight: 400;
    white-space: nowrap;
  }
</style>
