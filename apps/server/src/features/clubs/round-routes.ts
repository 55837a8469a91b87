import { MAX_OPEN_ROUNDS, MAX_ROUND_DAYS, type Round } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma, Round as RoundRow } from '../../platform/database/generated/client.ts';
import { Failure, found } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { DAY } from '../../platform/time.ts';
import { roundBoard } from './board.ts';
import { Ghosts } from './ghosts.ts';
import { type ClubWithRole, type Role, changeClub, requireMember, clubTopic } from './members.ts';
import { describeRounds, startOrResumeGame, openRound, expireClosedRounds } from './rounds.ts';
import type { RoundScheduler } from './schedule.ts';
import { completeIfFull } from './seasons.ts';
import { stillPlayingIn } from './secret.ts';
import { yetToPlay } from './waiting.ts';

const PAGE_SIZE = 10;

interface RoundInClub {
  round: RoundRow;
  club: ClubWithRole;
}

export function roundRoutes(
  handle: Handle,
  scheduler: RoundScheduler,
  parts: Parts<'database' | 'clock' | 'endings' | 'limits' | 'news' | 'reader' | 'readyDeals' | 'standings' | 'store'>,
): void {
  const { database, clock, endings, limits, news, reader, readyDeals, standings } = parts;
  const ghosts = new Ghosts(parts);
  const stillOpen = (): Prisma.RoundWhereInput => ({ closesAt: { gt: new Date(clock()) } });

  async function findRound(where: Prisma.RoundWhereInput, viewerId: string | null, role?: Role): Promise<RoundInClub> {
    const round = found(await database.round.findFirst({ where }), 'error.noSuch.round');
    const club = await requireMember(database, found(round.clubId, 'error.noSuch.round'), viewerId, role);
    if (clock() >= round.closesAt.getTime()) await endings.expireOverdue({ dealId: round.dealId });
    return { round, club };
  }

  async function describe({ round, club }: RoundInClub, viewerId: string | null): Promise<Round> {
    const [described] = await describeRounds(database, club, [round], viewerId, clock());
    return found(described, 'error.noSuch.round');
  }

  async function requireRoom(source: Pick<Transaction, 'round'>, clubId: string): Promise<void> {
    if ((await source.round.count({ where: { clubId, ...stillOpen() } })) < MAX_OPEN_ROUNDS) return;
    throw new Failure('conflict', 'error.tooManyRounds', { most: MAX_OPEN_ROUNDS });
  }

  handle(
    'POST /clubs/:id/rounds',
    ({ asker: { playerId }, params: { id: clubId }, body, address, signal, createOnce }) => {
      async function create(id: string): Promise<string> {
        await requireMember(database, clubId, playerId, 'organiser');
        if (body.closesAt <= clock() || body.closesAt > clock() + MAX_ROUND_DAYS * DAY) {
          throw new Failure('invalid_input', 'error.roundCloseOutOfRange', { days: MAX_ROUND_DAYS });
        }
        await requireRoom(database, clubId);
        await limits.spend('clubs', playerId);
        // Found before the transaction, since it may take a search.
        const deal = await readyDeals.take(body.variant, { address, signal });
        await changeClub(database, clubId, playerId, 'organiser', async (transaction, club) => {
          await requireRoom(transaction, clubId);
          await openRound(transaction, club, { ...body, id, deal, repeated: false, now: clock() });
        });
        news.changed(clubTopic(clubId));
        return id;
      }
      return createOnce(create, async (id) => describe(await findRound({ id }, playerId), playerId));
    },
  );

  handle('GET /clubs/:id/rounds', async ({ viewerId, params: { id: clubId }, query }) => {
    const club = await requireMember(database, clubId, viewerId);
    await scheduler.openDue(clubId);
    const now = clock();
    await expireClosedRounds(parts, clubId);
    const playable = await database.round.findMany({
      where: { clubId, closesAt: { gt: new Date(now) } },
      orderBy: [{ closesAt: 'asc' }, { number: 'asc' }],
    });
    const closed = await database.round.findMany({
      where: { clubId, closesAt: { lte: new Date(now) }, number: { lt: query.before } },
      orderBy: { number: 'desc' },
      take: PAGE_SIZE + 1,
    });
    const rounds = await describeRounds(database, club, [...playable, ...closed.slice(0, PAGE_SIZE)], viewerId, now);
    return {
      open: rounds.slice(0, playable.length),
      closed: rounds.slice(playable.length),
      next: closed.length > PAGE_SIZE ? (rounds.at(-1)?.number ?? null) : null,
    };
  });

  handle('GET /rounds/:id', async ({ viewerId, params }) => {
    const inClub = await findRound(params, viewerId);
    const round = await describe(inClub, viewerId);
    return { ...round, yetToPlay: round.open ? await yetToPlay(database, inClub.round) : [] };
  });

  handle('GET /games/:id/round', async ({ viewerId, params }) =>
    describe(await findRound({ deal: { games: { some: params } } }, viewerId), viewerId),
  );

  handle('DELETE /rounds/:id', async ({ asker: { playerId }, params: { id } }) => {
    const { round, club } = await findRound({ id }, playerId, 'organiser');
    await changeClub(database, club.id, playerId, 'organiser', async (transaction, locked) => {
      const data = { clubId: null, seasonId: null };
      const { count } = await transaction.round.updateMany({ where: { id, ...stillOpen() }, data });
      if (count === 0) throw new Failure('conflict', 'error.roundClosed');
      // Its season waits for another round in its place.
      await transaction.season.updateMany({
        where: { id: round.seasonId ?? '', stopped: false },
        data: { complete: false },
      });
      await completeIfFull(transaction, locked);
    });
    for (const ownerId of await stillPlayingIn(database, [round])) news.accessChanged(ownerId);
    news.changed(clubTopic(club.id));
    return {};
  });

  handle('POST /rounds/:id/games', async ({ asker: { playerId }, params }) => {
    await limits.spend('games', playerId);
    const { round } = await findRound(params, playerId);
    return reader.game(await startOrResumeGame(parts, round, playerId), playerId);
  });

  handle('GET /rounds/:id/leaderboard', async ({ viewerId, params, query }) => {
    const { round, club } = await findRound(params, viewerId);
    const board = await standings.read(roundBoard(round), viewerId, { ...query, club: query.club ?? club.id });
    const inPrivate = await database.member.findMany({ where: { clubId: club.id, player: { private: true } } });
    const revealed = clock() >= round.closesAt.getTime() || Boolean(board.own ?? board.leftOut);
    const mayReplay = (id: string): boolean =>
      id === viewerId || (revealed && !inPrivate.some(({ playerId }) => playerId === id));
    return { ...board, entries: board.entries.map((entry) => ({ ...entry, mayReplay: mayReplay(entry.player.id) })) };
  });

  handle('GET /rounds/:id/ghost', async ({ viewerId, params }) => ({
    ghost: await ghosts.of((await findRound(params, viewerId)).round, viewerId),
  }));
}
