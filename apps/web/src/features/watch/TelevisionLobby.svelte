<!-- @component A lobby on a television: the way in, large enough to scan from a sofa, and who has come. -->
<script lang="ts">
  import type { Race } from '@spinneret/protocol';
  import { isLarge, racersShown } from '../../game/rivals/large-race.ts';
  import { t } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import { describeTime } from '../../ui/local-time.svelte.ts';
  import QrCode from '../../ui/QrCode.svelte';

  const { race, open }: { race: Race; open: boolean } = $props();
  const racers = $derived(racersShown(race));
  const address = $derived(session.address('/race').replace(/^https?:\/\//, ''));
</script>

<div class="gathering">
  <section class="way">
    <QrCode text={session.address(`/race/${race.id}`)} label={t('rival.invitation.qr')} />
    {#if race.code}
      <p class="muted">{t(open ? 'watch.television.code' : 'watch.television.closed', { address })}</p>
      <p class="code">{race.code.slice(0, 3)} {race.code.slice(3)}</p>
    {/if}
  </section>
  <section class="racers">
    {#if race.scheduledAt && race.scheduledAt > race.now}
      <h2>{t('watch.television.starts', { when: describeTime(race.scheduledAt, 'short') })}</h2>
    {/if}
    <h2>{t('watch.television.count', { count: race.total })}</h2>
    <ul class={['plain-list', { many: racers.length > 24 }]}>
      {#each racers as { player } (player.id)}<li class="truncate"><bdi>{player.name}</bdi></li>{/each}
      {#if isLarge(race)}<li>{t('rival.others', { count: race.total - racers.length })}</li>{/if}
    </ul>
  </section>
</div>

<style>
  .gathering {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    gap: 2em;
  }

  section {
    display: grid;
    gap: 0.5em;
    min-width: 0;
  }

  .way {
    flex: 1 1 18em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .way :global(svg) {
    width: min(55vh, 100%);
  }

  .code {
    font: 700 3.5em / 1 var(--font-rank);
    letter-spacing: 0.06em;
  }

  .racers {
    flex: 2 1 18em;
  }

  h2 {
    font-size: 1.5em;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  .many {
    font-size: 0.8em;
  }

  li {
    max-width: 10em;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: var(--bar);
  }
</style>
