<!-- @component The top of today's daily among a club's members. -->
<script lang="ts">
  import { DAILY_VARIANT_IDS, type VariantId } from '@spinneret/engine';
  import BoardTable from '../features/boards/BoardTable.svelte';
  import { settings } from '../game/settings/settings.svelte.ts';
  import { t, variantName } from '../i18n/index.ts';
  import { api } from '../platform/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';
  import { today } from '../ui/today.ts';

  const { club, played }: { club: string; played: VariantId | null } = $props();
  const SHOWN_ROWS = 5;
  const [FIRST_DAILY = settings.variant] = DAILY_VARIANT_IDS;

  const date = $derived(today());
  const variant = $derived(DAILY_VARIANT_IDS.find((id) => id === (played ?? settings.variant)) ?? FIRST_DAILY);
</script>

<section class="panel stack gap-3">
  <div>
    <h2>{t('club.daily')}</h2>
    <p class="small muted">{variantName(variant)}</p>
  </div>
  <Load
    load={() => api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant }, query: { club } })}
    topics={[`boards:${variant}`]}
  >
    {#snippet children(board)}
      {#if board.total === 0}
        <p class="muted">{t('club.daily.empty')}</p>
      {:else}
        <BoardTable
          board={{ ...board, entries: board.entries.slice(0, SHOWN_ROWS) }}
          measure="score"
          caption={t('club.daily')}
        />
      {/if}
      <Button href="/daily/{date}/{variant}?club={club}">
        {t(board.own ? 'club.daily.whole' : 'club.daily.play')}
      </Button>
    {/snippet}
  </Load>
</section>
