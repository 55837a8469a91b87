<!-- @component Deals the harder kind of game that a player is ready for, and makes it their choice. -->
<script lang="ts">
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import type { Difficulty, VariantId } from '@spinneret/engine';
  import { t, variantName } from '../../i18n/index.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import TaskButton from '../../ui/TaskButton.svelte';
  import type { Dealer } from '../dealer/dealer.ts';
  import { settings } from '../settings/settings.svelte.ts';

  const { dealer, variant, difficulty }: { dealer: Dealer; variant: VariantId; difficulty: Difficulty } = $props();
  const leaving = new AbortController();

  async function deal(): Promise<void> {
    const terms = { variant, difficulty, winnable: true, undoAllowed: settings.undoAllowed };
    try {
      const path = await dealer.deal(terms, leaving.signal);
      Object.assign(settings, { variant: terms.variant, difficulty: terms.difficulty });
      navigate(path);
    } catch (error) {
      if (!leaving.signal.aborted) throw error;
    }
  }

  $effect(() => () => leaving.abort());
</script>

<div class="row">
  <TaskButton icon={TrendingUp} run={deal}>
    {variant === $dealer.details?.variant
      ? t('achievement.next.grade', { difficulty })
      : t('achievement.next.game', { game: variantName(variant) })}
  </TaskButton>
</div>
