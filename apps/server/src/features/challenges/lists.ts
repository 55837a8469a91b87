import { type ReplyOf, originsWhere } from '@spinneret/protocol';
import { countTakers, firstAttempts } from '../../core/games/attempts.ts';
import { listGames } from '../../core/games/queries.ts';
import { summaryOf } from '../../core/games/rows.ts';
import type { Database } from '../../platform/database/database.ts';

const LIST_LENGTH = 20;
const BY_PEOPLE = originsWhere(({ byPerson }) => byPerson);

type Lists = ReplyOf<'GET /me/challenges'>;

async function sentBy(database: Database, playerId: string): Promise<Lists['sent']> {
  const ghosts = await listGames(database, { playerId, offered: true }, LIST_LENGTH);
  const ids = ghosts.map(({ id }) => id);
  const counts = await countTakers(database, playerId, ids);
  return ghosts.map((ghost) => ({ ghost, takers: counts.find(({ id }) => id === ghost.id)?.takers ?? 0 }));
}

async function receivedBy(database: Database, playerId: string): Promise<Lists['received']> {
  const open = [{ offered: true }, { player: { private: false } }];
  const others = { playerId: { not: playerId }, origin: { in: BY_PEOPLE }, OR: open };
  const attempts = await firstAttempts(database, playerId, others, LIST_LENGTH);
  const ghosts = await listGames(database, { id: { in: attempts.flatMap(({ ghostGameId }) => ghostGameId ?? []) } });
  return attempts.flatMap((attempt) => {
    const ghost = ghosts.find(({ id }) => id === attempt.ghostGameId);
    return ghost ? { ghost, attempt: summaryOf(attempt) } : [];
  });
}

export async function challengesOf(database: Database, playerId: string): Promise<Lists> {
  return { sent: await sentBy(database, playerId), received: await receivedBy(database, playerId) };
}
