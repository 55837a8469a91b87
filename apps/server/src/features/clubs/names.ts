import type { Topic } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { BY_SENIORITY, clubTopic, lockClubs } from './members.ts';

/** What a moderator needs of clubs. */
export const clubNames = {
  lock: lockClubs,

  /** In order of id, each with its senior organiser. */
  async find(
    database: Transaction,
    where: Prisma.ClubWhereInput,
    take: number,
  ): Promise<{ id: string; name: string; playerId: string }[]> {
    const include = { members: { where: { organiser: true }, orderBy: BY_SENIORITY, take: 1 } };
    const clubs = await database.club.findMany({ where, include, orderBy: { id: 'asc' }, take });
    return clubs.flatMap(({ id, name, members }) => members.map(({ playerId }) => ({ id, name, playerId })));
  },

  async rename(database: Transaction, id: string, name: string): Promise<Topic> {
    await database.club.update({ where: { id }, data: { name } });
    return clubTopic(id);
  },
};
