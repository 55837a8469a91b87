<script lang="ts">
  import type { Club } from '@spinneret/protocol';
  import Invitation from '../../game/rivals/Invitation.svelte';
  import { t } from '../../i18n/index.ts';

  const { club }: { club: Club } = $props();
</script>

<Invitation
  title={t('club.invite.title')}
  path="/join/{club.code}"
  text={t('club.invite.text', { name: club.name })}
  urgent={club.members.length === 1}
>
  <p class="small muted">{t('club.invite.code')}</p>
  <p class="code" data-testid="club-code">{club.code.slice(0, 4)} {club.code.slice(4)}</p>
</Invitation>

<style>
  .code {
    font: 700 var(--text-xl) / 1.2 var(--font-rank);
    letter-spacing: 0.06em;
    white-space: nowrap;
  }
</style>
