<!-- @component The visitor's clubs, and the ways to another. -->
<script lang="ts">
  import UsersRound from '@lucide/svelte/icons/users-round';
  import type { OwnClub } from '@spinneret/protocol';
  import { MAX_MEMBERS, readCode } from '@spinneret/protocol/constants';
  import { t, variantName } from '../../i18n/index.ts';
  import { openNew } from '../../platform/open-new.ts';
  import { navigate } from '../../platform/router.svelte.ts';
  import { api } from '../../platform/session.svelte.ts';
  import LinkList from '../../ui/LinkList.svelte';
  import Load from '../../ui/Load.svelte';
  import { describeTime } from '../../ui/local-time.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import FieldForm from '../../ui/FieldForm.svelte';
  import { ownClubs } from './own-clubs.ts';
  import RaceInvitations from './RaceInvitations.svelte';

  function describe({ id, name, members, waiting }: OwnClub): { href: string; name: string; detail: string } {
    const detail = waiting
      ? t('club.own.waiting', { game: variantName(waiting.variant), when: describeTime(waiting.closesAt) })
      : t('club.members.count', { count: members });
    return { href: `/club/${id}`, name, detail };
  }

  async function find(typed: string): Promise<void> {
    const code = readCode(typed).toUpperCase().slice(0, 40);
    if (!code) throw new Error(t('club.code.empty'));
    await api('GET /club-codes/:code', { params: { code } });
    navigate(`/join/${code}`);
  }
</script>

<Page title={t('club.title')} lead={t('club.title.lead')} description={t('club.description')} width="narrow">
  <Load load={ownClubs}>
    {#snippet children(clubs)}
      <RaceInvitations {clubs} />
      <LinkList title={t('club.own')} icon={UsersRound} items={clubs} {describe} />
      <section class="panel stack">
        <h2>{t('club.make.title')}</h2>
        <FieldForm
          label={t('club.make.label')}
          hint={t('club.make.hint', { most: MAX_MEMBERS })}
          verb={t('club.make')}
          primary={clubs.length === 0}
          send={(name) => openNew('club', () => api('POST /clubs', { body: { name } }))}
        />
      </section>
      <section class="panel stack">
        <h2>{t('club.code.title')}</h2>
        <FieldForm
          label={t('club.code.label')}
          hint={t('club.code.hint')}
          verb={t('club.code.join')}
          autocapitalize="characters"
          spellcheck="false"
          send={find}
        />
      </section>
    {/snippet}
  </Load>
</Page>
