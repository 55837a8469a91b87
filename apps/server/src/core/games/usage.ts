import { type UsageDay, originsWhere } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import { addDays } from '../../platform/time.ts';

const BY_PEOPLE = originsWhere(({ byPerson, playedHere }) => byPerson && playedHere);
const DAILIES = originsWhere(({ daily }) => daily);
const CONTESTS = originsWhere(({ contest }) => contest);

/** Any visitor is dealt a game, so only those with a move are counted. Each counts on the day that it began. */
export const PLAYED = { plays: { gt: 0 }, origin: { in: BY_PEOPLE } };

const NOTHING = { players: 0, newPlayers: 0, returningPlayers: 0, games: 0, dailies: 0, races: 0 };

/** For each of some days that end with `today`. */
export async function usageByDay(database: Database, today: string, length: number): Promise<UsageDay[]> {
  const dates = Array.from({ length }, (_, index) => addDays(today, index + 1 - length));
  // Naming every status lets the index on status and time be used.
  const rows = await database.$queryRaw<UsageDay[]>`
    SELECT to_char(began_at::date, 'YYYY-MM-DD') AS date, count(DISTINCT player_id)::int AS players,
      (count(DISTINCT player_id) FILTER (WHERE created_at >= began_at::date))::int AS "newPlayers",
      (count(DISTINCT player_id) FILTER (WHERE created_at < began_at::date))::int AS "returningPlayers",
      count(*)::int AS games, (count(*) FILTER (WHERE origin = ANY (${DAILIES})))::int AS dailies,
      (count(DISTINCT deal_id) FILTER (WHERE origin = ANY (${CONTESTS})))::int AS races
    FROM games JOIN players ON players.id = player_id
    WHERE status = ANY (enum_range(NULL::game_status)) AND began_at >= ${new Date(dates[0]!)}
      AND plays > 0 AND origin = ANY (${BY_PEOPLE})
    GROUP BY began_at::date`;
  return dates.map((date) => rows.find((row) => row.date === date) ?? { date, ...NOTHING });
}
