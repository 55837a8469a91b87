import type { VariantId } from '@spinneret/engine';
import type { Club, OwnClub } from '@spinneret/protocol';
import { stillKept } from '../../core/contests/contests.ts';
import { shownAs } from '../../core/contests/entrants.ts';
import { WITH_PLAYER } from '../../core/games/rows.ts';
import { playerOf } from '../../core/players/names.ts';
import type { Database } from '../../platform/database/database.ts';
import { found } from '../../platform/failure.ts';
import { BY_SENIORITY, requireMember } from './members.ts';
import { ENDED_TRY } from './waiting.ts';

const SHOWN_INVITATIONS = 3;

async function invitationsOf(database: Database, clubIds: string[], now: number): Promise<Club['invitations'][]> {
  const invitations = await database.clubInvitation.findMany({
    where: { clubId: { in: clubIds }, contest: { startsAt: null, ...stillKept(now) } },
    include: { contest: { include: { entrants: { include: WITH_PLAYER, orderBy: { seat: 'asc' }, take: 1 } } } },
    orderBy: { contest: { createdAt: 'desc' } },
  });
  return clubIds.map((id) =>
    invitations
      .filter(({ clubId }) => clubId === id)
      .flatMap(({ contest }) =>
        contest.entrants.map((entrant) => ({
          raceId: contest.id,
          variant: contest.variant as VariantId,
          host: shownAs(contest, entrant),
          scheduledAt: contest.scheduledAt?.getTime() ?? null,
        })),
      )
      .slice(0, SHOWN_INVITATIONS),
  );
}

export async function describeClub(
  database: Database,
  id: string,
  viewerId: string | null,
  now: number,
): Promise<Club> {
  const { organiser } = await requireMember(database, id, viewerId);
  const include = { schedule: true, members: { include: WITH_PLAYER, orderBy: BY_SENIORITY } };
  const club = found(await database.club.findUnique({ where: { id }, include }), 'error.noSuch.club');
  const { name, code, members, seasonLength, schedule } = club;
  const [invitations = []] = await invitationsOf(database, [id], now);
  return {
    id,
    name,
    code: code.toUpperCase(),
    members: members.map((member) => ({
      player: playerOf(member.player),
      organiser: member.organiser,
      joinedAt: member.joinedAt.getTime(),
    })),
    organiser,
    seasonLength,
    schedule: schedule && { ...schedule, variant: schedule.variant as VariantId },
    invitations,
  };
}

export async function clubsOf(database: Database, playerId: string, now: number): Promise<OwnClub[]> {
  const where = {
    closesAt: { gt: new Date(now) },
    deal: { games: { none: { playerId, ...ENDED_TRY } } },
  } as const;
  const rounds = { where, orderBy: { closesAt: 'asc' }, take: 1 } as const;
  const memberships = await database.member.findMany({
    where: { playerId },
    include: { club: { include: { rounds, _count: { select: { members: true } } } } },
    orderBy: [{ joinedAt: 'asc' }, { clubId: 'asc' }],
  });
  const clubIds = memberships.map(({ clubId }) => clubId);
  const invitations = await invitationsOf(database, clubIds, now);
  return memberships.map(({ club }, index) => {
    const [round] = club.rounds;
    return {
      id: club.id,
      name: club.name,
      members: club._count.members,
      waiting: round ? { id: round.id, variant: round.variant as VariantId, closesAt: round.closesAt.getTime() } : null,
      invitations: invitations[index] ?? [],
    };
  });
}
