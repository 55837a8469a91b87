import { MAX_CLUBS, MAX_MEMBERS, readCode } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { activityOf } from '../../core/games/activity.ts';
import { lockAsker } from '../../core/players/locks.ts';
import { cleanName } from '../../core/players/names.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { Failure, found } from '../../platform/failure.ts';
import type { Identity } from '../../platform/http/identity.ts';
import type { Handle } from '../../platform/http/router.ts';
import { randomText } from '../../platform/random.ts';
import { findClubByCode } from './links.ts';
import { changeClub, requireMember, removeMember, lockClubs, memberIdsOf, clubTopic } from './members.ts';
import { clubsOf, describeClub } from './reading.ts';
import { setSchedule } from './schedule.ts';
import { completeIfFull } from './seasons.ts';
import { stillPlayingIn } from './secret.ts';

/** 40 bits. A code lasts for years, so it is longer than a race's. */
const CODE_LENGTH = 8;
const USUAL_SEASON = 10;

async function requireRoomForClub(transaction: Transaction, playerId: string): Promise<void> {
  if ((await transaction.member.count({ where: { playerId } })) < MAX_CLUBS) return;
  throw new Failure('conflict', 'error.tooManyClubs', { most: MAX_CLUBS });
}

export function clubRoutes(handle: Handle, parts: Parts<'database' | 'clock' | 'contests' | 'limits' | 'news'>): void {
  const { database, clock, contests, limits, news } = parts;

  function changed(id: string, playerId: string): ReturnType<typeof describeClub> {
    news.changed(clubTopic(id));
    return describeClub(database, id, playerId, clock());
  }

  function createClub(id: string, name: string, asker: Identity): Promise<string> {
    const [{ playerId }, createdAt] = [asker, new Date(clock())];
    return database.$transaction(async (transaction) => {
      await lockAsker(transaction, asker);
      await requireRoomForClub(transaction, playerId);
      const members = { create: { playerId, organiser: true, joinedAt: createdAt } };
      const code = randomText(CODE_LENGTH);
      await transaction.club.create({ data: { id, name, code, createdAt, seasonLength: USUAL_SEASON, members } });
      return id;
    });
  }

  handle('POST /clubs', async ({ asker, body, createOnce }) => {
    await limits.spend('clubs', asker.playerId);
    return createOnce(
      (id) => createClub(id, cleanName(body.name), asker),
      (id) => changed(id, asker.playerId),
    );
  });

  handle('GET /me/clubs', async ({ asker }) => ({ clubs: await clubsOf(database, asker.playerId, clock()) }));

  handle('GET /clubs/:id', ({ viewerId, params }) => describeClub(database, params.id, viewerId, clock()));

  handle('GET /clubs/:id/activity', async ({ viewerId, params }) => {
    await requireMember(database, params.id, viewerId);
    return activityOf(database, memberIdsOf(params.id), viewerId, clock());
  });

  handle('GET /club-codes/:code', async ({ viewerId, address, params }) => {
    const club = await limits.guess(address, async () =>
      found(await findClubByCode(database, params.code), 'error.clubCodeWrong'),
    );
    const joined = await database.member.count({ where: { clubId: club.id, playerId: viewerId ?? '' } });
    return { ...club, joined: joined > 0 };
  });

  handle('POST /clubs/:id/members', async ({ asker, address, params: { id }, body }) => {
    const { playerId } = asker;
    async function requireCode(reader: Pick<Transaction, 'club'>): Promise<void> {
      const { code } = found(await reader.club.findUnique({ where: { id } }), 'error.noSuch.club');
      if (code !== readCode(body.code)) throw new Failure('forbidden', 'error.clubCodeWrong');
    }
    await limits.guess(address, () => requireCode(database));
    await database.$transaction(async (transaction) => {
      await lockAsker(transaction, asker);
      await lockClubs(transaction, [id]);
      // It may have been replaced meanwhile.
      await requireCode(transaction);
      if (await transaction.member.count({ where: { clubId: id, playerId } })) return;
      if ((await transaction.member.count({ where: { clubId: id } })) >= MAX_MEMBERS) {
        throw new Failure('conflict', 'error.clubFull', { most: MAX_MEMBERS });
      }
      await requireRoomForClub(transaction, playerId);
      await transaction.member.create({ data: { clubId: id, playerId, joinedAt: new Date(clock()) } });
    });
    return changed(id, playerId);
  });

  handle('PATCH /clubs/:id', async ({ asker: { playerId }, params: { id }, body: { schedule, ...body } }) => {
    const data = { ...body, name: body.name === undefined ? undefined : cleanName(body.name) };
    await changeClub(database, id, playerId, 'organiser', async (transaction) => {
      await completeIfFull(transaction, await transaction.club.update({ where: { id }, data }));
      if (schedule === undefined) return;
      // A schedule may open a round at once.
      if (schedule) await limits.spend('clubs', playerId);
      await setSchedule(transaction, id, schedule, clock());
    });
    return changed(id, playerId);
  });

  handle('POST /clubs/:id/code', async ({ asker: { playerId }, params: { id } }) => {
    await changeClub(database, id, playerId, 'organiser', (transaction) =>
      transaction.club.update({ where: { id }, data: { code: randomText(CODE_LENGTH) } }),
    );
    return changed(id, playerId);
  });

  handle('PATCH /clubs/:id/members/:playerId', async ({ asker, params: { id, playerId }, body }) => {
    await changeClub(database, id, asker.playerId, 'organiser', async (transaction) => {
      const { count } = await transaction.member.updateMany({ where: { clubId: id, playerId }, data: body });
      if (count === 0) throw new Failure('not_found', 'error.noSuch.member');
      const organisers = await transaction.member.count({ where: { clubId: id, organiser: true } });
      if (organisers === 0) throw new Failure('conflict', 'error.clubNeedsOrganiser');
    });
    return changed(id, asker.playerId);
  });

  /** Whoever has lost their place in a club must meet the policy again at any table that they are watching. */
  async function removeAccess(id: string, change: () => Promise<unknown>): Promise<Record<string, never>> {
    const rounds = await database.round.findMany({ where: { clubId: id, closesAt: { gt: new Date(clock()) } } });
    await change();
    for (const playerId of await stillPlayingIn(database, rounds)) news.accessChanged(playerId);
    news.changed(clubTopic(id));
    return {};
  }

  handle('DELETE /clubs/:id/members/:playerId', ({ asker, params: { id, playerId } }) =>
    removeAccess(id, () =>
      changeClub(database, id, asker.playerId, playerId === asker.playerId ? 'member' : 'organiser', (transaction) =>
        removeMember(transaction, id, playerId),
      ),
    ),
  );

  handle('DELETE /clubs/:id', ({ asker, params: { id } }) =>
    removeAccess(id, () =>
      changeClub(database, id, asker.playerId, 'organiser', (transaction) =>
        transaction.club.delete({ where: { id } }),
      ),
    ),
  );

  handle('POST /clubs/:id/invitations', async ({ asker: { playerId }, params: { id }, body: { raceId } }) => {
    await changeClub(database, id, playerId, 'member', async (transaction) => {
      const { entrants, startsAt } = found(await contests.stored(transaction, raceId), 'error.noSuch.race');
      if (!entrants.some((racer) => racer.playerId === playerId))
        throw new Failure('forbidden', 'error.clubInvitedByRacers');
      if (startsAt) throw new Failure('conflict', 'error.raceBegun');
      await transaction.clubInvitation.createMany({ data: { clubId: id, contestId: raceId }, skipDuplicates: true });
    });
    return changed(id, playerId);
  });
}
