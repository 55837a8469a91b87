import type { Database, Transaction } from '../../platform/database/database.ts';
import { type Club, Prisma } from '../../platform/database/generated/client.ts';
import { Failure, found } from '../../platform/failure.ts';

export type Role = 'member' | 'organiser';

/** A club, as one of its members has it. */
export interface ClubWithRole extends Club {
  organiser: boolean;
}

export const clubTopic = (clubId: string): `club:${string}` => `club:${clubId}`;

export const BY_SENIORITY: Prisma.MemberOrderByWithRelationInput[] = [{ joinedAt: 'asc' }, { playerId: 'asc' }];

export function memberIdsOf(clubId: string): Prisma.Sql {
  return Prisma.sql`SELECT player_id FROM members WHERE club_id = ${clubId}`;
}

/** The club, for someone who has that role in it. */
export async function requireMember(
  database: Database | Transaction,
  id: string,
  playerId: string | null,
  role: Role = 'member',
): Promise<ClubWithRole> {
  const include = { members: { where: { playerId: playerId ?? '' } } };
  const { members, ...club } = found(await database.club.findUnique({ where: { id }, include }), 'error.noSuch.club');
  if (!members[0]) throw new Failure('forbidden', 'error.clubMembersOnly');
  if (role === 'organiser' && !members[0].organiser) throw new Failure('forbidden', 'error.clubOrganisersOnly');
  return { ...club, organiser: members[0].organiser };
}

/** Changes to one club take turns. To avoid deadlock, lock any player first. */
export async function lockClubs(transaction: Transaction, ids: string[]): Promise<void> {
  await transaction.$executeRaw`SELECT FROM clubs WHERE id = ANY (${ids}) ORDER BY id FOR NO KEY UPDATE`;
}

/** Runs a change in its turn, for someone who then still has the role. */
export function changeClub<Value>(
  database: Database,
  id: string,
  playerId: string,
  role: Role,
  change: (transaction: Transaction, club: ClubWithRole) => Promise<Value>,
): Promise<Value> {
  return database.$transaction(async (transaction) => {
    await lockClubs(transaction, [id]);
    return change(transaction, await requireMember(transaction, id, playerId, role));
  });
}

/** The last organiser is followed by the member of longest standing, and the club goes with its last member. */
export async function removeMember(transaction: Transaction, clubId: string, playerId: string): Promise<void> {
  await transaction.member.deleteMany({ where: { clubId, playerId } });
  const heir = await transaction.member.findFirst({
    where: { clubId },
    orderBy: [{ organiser: 'desc' }, ...BY_SENIORITY],
  });
  if (heir)
    await transaction.member.updateMany({ where: { clubId, playerId: heir.playerId }, data: { organiser: true } });
  else await transaction.club.delete({ where: { id: clubId } });
}
