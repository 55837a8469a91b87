<!-- @component Every way to get better at the game. It asks the server nothing, so it opens offline. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Check from '@lucide/svelte/icons/check';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Search from '@lucide/svelte/icons/search';
  import { settings } from '../../game/settings/settings.svelte.ts';
  import { formatNumber, t } from '../../i18n/index.ts';
  import Button from '../../ui/Button.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Page from '../../ui/Page.svelte';
  import { LESSONS } from './lessons.ts';

  const next = $derived(LESSONS.find(({ learnt }) => !settings[learnt]));
  const finished = $derived(LESSONS.filter(({ learnt }) => settings[learnt]).length);
</script>

{#snippet place(href: string, Icon: LucideIcon, name: string, line: string)}
  <li>
    <a class="panel place" {href}>
      <Icon aria-hidden="true" />
      <span><strong>{name}</strong> <span class="small muted">{line}</span></span>
    </a>
  </li>
{/snippet}

<Page title={t('learn.title')} description={t('learn.description')} width="narrow">
  <section class="panel lessons stack gap-2">
    <h2>{t('learn.lessons')}</h2>
    <p class="muted">{t('learn.lessons.line', { finished, of: LESSONS.length })}</p>
    {#if next}
      <Button kind="primary" href="/learn/{next.id}">
        {finished === 0 ? t('learn.begin') : t('learn.carryOn', { lesson: t(next.title) })}
      </Button>
    {/if}
    <Fold summary={t('learn.all')}>
      <ol class="plain-list">
        {#each LESSONS as { id, title, learnt }, index (id)}
          <li>
            <a class="lesson" href="/learn/{id}">
              <span class="muted">{formatNumber(index + 1)}</span>
              <span class="name">{t(title)}</span>
              {#if settings[learnt]}<Check role="img" aria-label={t('learn.finished')} />{/if}
            </a>
          </li>
        {/each}
      </ol>
    </Fold>
  </section>
  <ul class="plain-list stack gap-2">
    {@render place('/help', BookOpen, t('learn.rules'), t('learn.rules.line'))}
    {@render place('/puzzles', Puzzle, t('learn.puzzles'), t('learn.puzzles.line'))}
    {@render place('/puzzles/daily', CalendarDays, t('learn.dailyPuzzle'), t('learn.dailyPuzzle.line'))}
    {@render place('/learn/mistakes', RotateCcw, t('learn.mistakes'), t('learn.mistakes.line'))}
    {@render place('/analyse', Search, t('learn.analyse'), t('learn.analyse.line'))}
  </ul>
</Page>

<style>
  .lessons {
    padding-bottom: var(--space-1);
  }

  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.3;
    text-decoration: none;
  }

  .lesson {
    min-height: var(--target);
    border-top: 1px solid var(--line);
  }

  .name {
    flex: 1;
  }

  .place {
    padding-block: var(--space-3);
  }

  .place:hover {
    border-color: var(--accent);
  }

  strong {
    display: block;
    color: var(--ink);
  }
</style>
