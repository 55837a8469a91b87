<!-- @component Tells the moderators about a player, or about one of their games. -->
<script lang="ts">
  import type { Player, Report } from '@spinneret/protocol';
  import { t } from '../i18n/index.ts';
  import { api, session } from '../platform/session.svelte.ts';
  import Dialog from './Dialog.svelte';
  import TaskButton from './TaskButton.svelte';
  import { toast } from './toast.svelte.ts';

  const { player, gameId, onclose }: { player: Player; gameId?: string; onclose: () => void } = $props();

  async function send(reason: Report['reason']): Promise<void> {
    await session.ensurePlayer();
    await api('POST /reports', { body: { playerId: player.id, reason, gameId: reason === 'name' ? null : gameId } });
    onclose();
    toast(t('report.sent'));
  }
</script>

<Dialog title={t('report.title', { name: player.name })} {onclose}>
  <p>{t('report.text')}</p>
  {#if !player.madeUp}<TaskButton run={() => send('name')}>{t('report.name')}</TaskButton>{/if}
  <TaskButton run={() => send('cheating')}>{t('report.cheating')}</TaskButton>
</Dialog>
