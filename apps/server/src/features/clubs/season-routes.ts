import type { Season } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { found } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { changeClub, requireMember, clubTopic } from './members.ts';
import { expireClosedRounds } from './rounds.ts';
import { WITH_ROUNDS, describeSeason, endSeasons, seasonsOf } from './seasons.ts';

export function seasonRoutes(handle: Handle, parts: Parts<'database' | 'clock' | 'endings' | 'news'>): void {
  const { database, news } = parts;

  async function clubIdOf(id: string): Promise<string> {
    return found(await database.season.findUnique({ where: { id } }), 'error.noSuch.season').clubId;
  }

  async function endWhatIsDue(clubId: string): Promise<void> {
    await expireClosedRounds(parts, clubId);
    await endSeasons(parts, { clubId });
  }

  async function read(id: string, viewerId: string | null): Promise<Season> {
    const club = await requireMember(database, await clubIdOf(id), viewerId);
    await endWhatIsDue(club.id);
    const season = await database.season.findUnique({ where: { id }, include: WITH_ROUNDS });
    return describeSeason(database, club, found(season, 'error.noSuch.season'));
  }

  handle('GET /clubs/:id/seasons', async ({ viewerId, params, query }) => {
    const club = await requireMember(database, params.id, viewerId);
    await endWhatIsDue(club.id);
    return seasonsOf(database, club, query.before);
  });

  handle('GET /seasons/:id', ({ viewerId, params }) => read(params.id, viewerId));

  handle('POST /seasons/:id/end', async ({ asker: { playerId }, params: { id } }) => {
    const clubId = await clubIdOf(id);
    await changeClub(database, clubId, playerId, 'organiser', (transaction) =>
      transaction.season.update({ where: { id }, data: { complete: true, stopped: true } }),
    );
    news.changed(clubTopic(clubId));
    return read(id, playerId);
  });
}
