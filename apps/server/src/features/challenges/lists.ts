import { type ReplyOf, originsWhere } from '@spinneret/protocol';
import { WITH_PLAYER, summaryOf } from '../../core/games/rows.ts';
import type { Database } from '../../platform/database/database.ts';

const LIST_LENGTH = 20;
const BY_PEOPLE = originsWhere(({ byPerson }) => byPerson);

type Lists = ReplyOf<'GET /me/challenges'>;

async function sentBy(database: Database, playerId: string): Promise<Lists['sent']> {
  const ghosts = await database.game.findMany({
    where: { playerId, offered: true },
    include: WITH_PLAYER,
    orderBy: { number: 'desc' },
    take: LIST_LENGTH,
  });
  const counts = await database.$queryRaw<{ id: string; takers: number }[]>`
    SELECT ghost_game_id AS id, count(DISTINCT player_id)::int AS takers FROM games
    WHERE ghost_game_id = ANY (${ghosts.map(({ id }) => id)}) AND player_id <> ${playerId} GROUP BY ghost_game_id`;
  return ghosts.map((ghost) => ({
    ghost: summaryOf(ghost),
    takers: counts.find(({ id }) => id === ghost.id)?.takers ?? 0,
  }));
}

async function receivedBy(database: Database, playerId: string): Promise<Lists['received']> {
  const open = [{ offered: true }, { player: { private: false } }];
  const firsts = await database.game.groupBy({
    by: 'ghostGameId',
    where: { playerId, ghost: { playerId: { not: playerId }, origin: { in: BY_PEOPLE }, OR: open } },
    _min: { number: true },
    orderBy: { _min: { number: 'desc' } },
    take: LIST_LENGTH,
  });
  const attempts = await database.game.findMany({
    where: { playerId, number: { in: firsts.flatMap(({ _min }) => _min.number ?? []) } },
    include: { ...WITH_PLAYER, ghost: { include: WITH_PLAYER } },
    orderBy: { number: 'desc' },
  });
  return attempts.flatMap((attempt) =>
    attempt.ghost ? { ghost: summaryOf(attempt.ghost), attempt: summaryOf(attempt) } : [],
  );
}

export async function challengesOf(database: Database, playerId: string): Promise<Lists> {
  return { sent: await sentBy(database, playerId), received: await receivedBy(database, playerId) };
}
