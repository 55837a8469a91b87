import type { Topic } from '@spinneret/protocol';
import type { Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { found } from '../../platform/failure.ts';

/** A club, with the organiser who answers for its name. */
interface NamedClub {
  id: string;
  name: string;
  playerId: string;
}

/** Handed over by the feature that owns the clubs. */
export interface ClubNames {
  lock(transaction: Transaction, ids: string[]): Promise<void>;
  find(database: Transaction, where: Prisma.ClubWhereInput, take: number): Promise<NamedClub[]>;
  rename(database: Transaction, id: string, name: string): Promise<Topic>;
}

export async function requireClub(database: Transaction, clubs: ClubNames, id: string): Promise<NamedClub> {
  return found((await clubs.find(database, { id }, 1))[0], 'error.noSuch.club');
}
