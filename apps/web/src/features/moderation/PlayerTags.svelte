<script lang="ts">
  import type { ModeratedPlayer } from '@spinneret/protocol';
  import { formatList, t } from '../../i18n/index.ts';

  const { player }: { player: ModeratedPlayer } = $props();
  const tags = $derived((['hidden', 'nameLocked', 'moderator'] as const).filter((tag) => player[tag]));
</script>

{formatList(
  tags.map((tag) => t(`moderation.${tag}.true`)),
  'unit',
)}
