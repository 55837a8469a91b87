<!-- @component Tells a player how a result of theirs is marked, and why; or why it is not among the unaided. -->
<script lang="ts">
  import { joinSentences, t } from '../../i18n/index.ts';
  import { type Conduct, knownMarks } from './marks.ts';

  const { hints, marks }: Conduct = $props();
  const known = $derived(knownMarks({ marks }));
  const boards = $derived.by(() => {
    if (known.includes('program')) return 'mark.amongPrograms';
    return known.every((mark) => mark === 'assisted') ? 'mark.notUnaided' : 'mark.everyoneOnly';
  });
</script>

<p class="small muted">
  {#if known.length > 0}
    {joinSentences([...known.map((mark) => t(`mark.why.${mark}`)), t(boards)])}
  {:else if hints === null}
    {t('mark.hintsUncounted')}
  {:else if hints > 0}
    {t('mark.hinted', { hints })}
  {:else}
    {t('mark.waiting')}
  {/if}
</p>
