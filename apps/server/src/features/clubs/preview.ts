import { phrase } from '@spinneret/words';
import type { Parts } from '../../core/core.ts';
import { type PagePreviews, type Preview, gameName, nameOf } from '../../core/previews/preview.ts';
import { found } from '../../platform/failure.ts';
import { findClubByCode, findPublicRound } from './links.ts';

/** Only members see a club's pages, so this does not even say whether there is one. */
const ANY_CLUB: Preview = {
  title: phrase('preview.club.title'),
  description: phrase('preview.club.description'),
  label: phrase('preview.club.label'),
  facts: [phrase('preview.fact.membersOnly')],
};

export function clubPreviews({ database, limits, clock }: Parts<'database' | 'limits' | 'clock'>): PagePreviews {
  const anyClub = (): Promise<Preview> => Promise.resolve(ANY_CLUB);
  return {
    '/club/:id': anyClub,
    '/club/:id/members': anyClub,
    '/season/:id': anyClub,

    async '/join/:code'({ code = '' }, address) {
      const club = await limits.guess(address, async () =>
        found(await findClubByCode(database, code), 'error.noSuchAddress'),
      );
      return {
        title: phrase('preview.club.invitation', { name: nameOf(club) }),
        nameless: phrase('preview.club.invitation.nameless'),
        description: phrase('preview.club.invitation.description'),
        label: ANY_CLUB.label,
        facts: [phrase('preview.fact.members', { members: club.members }), phrase('preview.fact.free')],
      };
    },

    async '/round/:id'({ id = '' }) {
      const round = await findPublicRound(database, id);
      if (!round) return undefined;
      const { number, variant, closesAt } = round;
      const stage = clock() < closesAt ? 'open' : 'closed';
      return {
        title: phrase(`preview.round.${stage}`, { number, game: gameName(variant) }),
        description: phrase(`preview.round.description.${stage}`),
        label: phrase('preview.round.label'),
        facts: [phrase('preview.fact.sameCards'), phrase('preview.fact.oneTry')],
        variant,
      };
    },
  };
}
