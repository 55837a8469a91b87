<!-- @component The races that these clubs are asked to. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { ofKnownGames } from '@spinneret/engine';
  import type { Club } from '@spinneret/protocol';
  import { t, variantName } from '../../i18n/index.ts';
  import { session } from '../../platform/session.svelte.ts';
  import LinkList from '../../ui/LinkList.svelte';
  import { describeTime } from '../../ui/local-time.svelte.ts';

  const { clubs }: { clubs: readonly Pick<Club, 'invitations'>[] } = $props();
  const items = $derived(
    ofKnownGames(clubs.flatMap(({ invitations }) => invitations))
      .filter(({ host }) => host.id !== session.me?.id)
      .filter(({ raceId }, index, all) => all.findIndex((each) => each.raceId === raceId) === index)
      .map((invitation) => ({ ...invitation, id: invitation.raceId })),
  );
</script>

<LinkList
  title={t('club.race.title')}
  icon={Flag}
  {items}
  describe={({ id, host, variant, scheduledAt }) => ({
    href: `/race/${id}`,
    name: t('club.race.from', { name: host.name }),
    detail: scheduledAt
      ? t('club.race.scheduled', { game: variantName(variant), when: describeTime(scheduledAt) })
      : t('club.race.detail', { game: variantName(variant) }),
  })}
/>
