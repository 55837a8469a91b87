<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Gauge from '@lucide/svelte/icons/gauge';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { t } from '../../i18n/index.ts';
  import Control from '../play/Control.svelte';
  import { step } from './keys.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
  const { speed, index, last, playing } = $derived(playback);
</script>

<Control
  icon={Gauge}
  label={t('replay.speed', { speed })}
  short={t('replay.speed.short', { speed })}
  onclick={() => playback.cycleSpeed()}
/>
<div class="steps">
  <Control icon={ChevronLeft} label={t('replay.back')} idle={index === 0} onclick={() => step(playback, -1)} />
  <Control
    icon={playing ? Pause : Play}
    label={t(playing ? 'replay.pause' : 'replay.play')}
    onclick={() => playback.toggle()}
  />
  <Control icon={ChevronRight} label={t('replay.next')} idle={index === last} onclick={() => step(playback, 1)} />
</div>

<style>
  .steps {
    display: contents;
  }

  /* A bar that is mirrored for the left hand runs backwards, but Back must stay to the left of Next. */
  .steps > :global(:first-child) {
    order: calc(3 * var(--mirrored, 0));
  }

  .steps > :global(:nth-child(2)) {
    order: calc(2 * var(--mirrored, 0));
  }
</style>
