import type { ModeratedFields, Moderation, ReplyOf, RequestOf } from '@spinneret/protocol';
import { playerOf } from '../../core/players/names.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Moderation as ModerationRow, Player as PlayerRow } from '../../platform/database/generated/client.ts';
import { moderatedPlayerOf } from './players.ts';

const PAGE_SIZE = 30;

/** What was done, without who did it. */
export function changeOf(row: ModerationRow): Pick<Moderation, 'at' | 'gameId' | 'before' | 'after' | 'undoneAt'> {
  const [before, after] = [row.before, row.after] as [ModeratedFields, ModeratedFields];
  return { at: row.at.getTime(), gameId: row.gameId, before, after, undoneAt: row.undoneAt?.getTime() ?? null };
}

/** A moderator who hides themselves is still named here. */
const moderatorOf = (row: PlayerRow | null): Moderation['moderator'] => row && playerOf({ ...row, unlisted: false });

export async function readModerationLog(
  database: Database,
  { playerId, after }: RequestOf<'GET /moderation/actions'>['query'],
): Promise<ReplyOf<'GET /moderation/actions'>> {
  const rows = await database.moderation.findMany({
    where: { playerId },
    include: {
      player: true,
      moderator: true,
      undoneBy: true,
      club: { select: { id: true, name: true } },
      race: { select: { id: true, title: true } },
    },
    orderBy: { number: 'desc' },
    take: PAGE_SIZE + 1,
    ...(after && { cursor: { id: after }, skip: 1 }),
  });
  const actions = rows.slice(0, PAGE_SIZE).map((row) => ({
    ...changeOf(row),
    id: row.id,
    moderator: moderatorOf(row.moderator),
    undoneBy: moderatorOf(row.undoneBy),
    player: moderatedPlayerOf(row.player),
    club: row.club,
    race: row.race,
  }));
  return { actions, next: rows.length > PAGE_SIZE ? actions.at(-1)!.id : null };
}
