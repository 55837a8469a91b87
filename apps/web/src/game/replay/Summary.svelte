<!-- @component A game's accuracy, its luck, and its costliest decisions. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Telescope from '@lucide/svelte/icons/telescope';
  import { formatPercent, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import { formatChance } from '../coach/advice.ts';
  import { describeBetter, describeCost, describeLuck, nameMistake } from './review-words.ts';
  import type { Study } from './study.svelte.ts';

  const { study, onchosen }: { study: Study; onchosen?: () => void } = $props();
  const { findings, failure } = $derived(study.analysis.fair);
</script>

<div class="stack gap-3">
  {#if findings?.done}
    <dl>
      {#if findings.accuracy !== null}
        <div class="accuracy">
          <dt>{t('replay.accuracy')}</dt>
          <dd data-testid="accuracy">{formatPercent(findings.accuracy / 100)}</dd>
        </div>
      {/if}
      <div>
        <dt>{t('replay.opening')}</dt>
        <dd>{formatChance(findings.chances[0] ?? 0)}</dd>
      </div>
      <div>
        <dt>{t('replay.luck')}</dt>
        <dd>{describeLuck(findings)}</dd>
      </div>
    </dl>
  {:else if failure}
    <p>{failure}</p>
  {:else}
    <label>{t('replay.searching')}<progress value={findings?.progress ?? 0}></progress></label>
  {/if}

  {#if study.mistakes.length > 0}
    <ol class="plain-list stack gap-2" aria-label={t('replay.mistakes')}>
      {#each study.mistakes as mistake (mistake.action)}
        <li>
          <button
            type="button"
            aria-current={mistake === study.mistake}
            onclick={() => (study.goTo(mistake), onchosen?.())}
          >
            <span>
              <b>{t('replay.mistake.at', { move: mistake.action + 1, mistake: nameMistake(mistake) })}</b>
              <span>{describeCost(mistake)}</span>
              <!-- Beside a second try, it would give the answer away. -->
              {#if !study.attempt}<span class="muted">{describeBetter(mistake)}</span>{/if}
            </span>
            <ChevronRight aria-hidden="true" />
          </button>
        </li>
      {/each}
    </ol>
  {:else if findings?.done}
    <p>{t(findings.accuracy === null ? 'replay.nothingDecided' : 'replay.noMistakes')}</p>
  {/if}

  <p class="small muted">{t('replay.about')}</p>
  {#if study.view === 'fair'}
    <Button icon={Telescope} onclick={() => (study.switchView(), onchosen?.())}>{t('replay.view.allSeeing')}</Button>
  {/if}
</div>

<style>
  dl div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }

  dd {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .accuracy * {
    font: 600 var(--text-xl) / 1.4 var(--font-display);
  }

  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-s);
    line-height: 1.3;
    text-align: start;
  }

  button[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  button > span {
    display: grid;
    gap: 2px;
  }
</style>
