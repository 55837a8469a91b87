import { closesAt } from '../../features/dailies/days.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Access, Policy } from '../games/policy.ts';
import type { FullRow } from '../games/rows.ts';
import type { Clock } from '../../platform/time.ts';

/** What a game's deal is used for, and where the viewer stands with it. */
interface Facts {
  dailyDate: string | null;
  raceId: string | null;
  racing: boolean | null;
  startsAt: Date | null;
  spectators: string | null;
  /** Whether the game is one of the race's own, and not a later copy. */
  raced: boolean;
  /** The status of the viewer's first game on these cards, if they have one. */
  firstStatus: string | null;
}

async function factsOf(database: Database, game: FullRow, viewerId: string | null): Promise<Facts> {
  const [facts] = await database.$queryRaw<[Facts]>`
    WITH copies AS (SELECT id FROM deals WHERE fingerprint = ${game.deal.fingerprint})
    SELECT
      (SELECT max(date) FROM dailies WHERE deal_id IN (SELECT id FROM copies)) AS "dailyDate",
      race.id AS "raceId", race.finished_at IS NULL AND race.id IS NOT NULL AS racing,
      race.starts_at AS "startsAt", race.spectators,
      EXISTS (SELECT FROM racers WHERE game_id = ${game.id}) AS raced,
      (SELECT status::text FROM games WHERE deal_id IN (SELECT id FROM copies) AND player_id = ${viewerId}
       ORDER BY number + 0 LIMIT 1) AS "firstStatus"
    FROM (SELECT) AS one LEFT JOIN races AS race ON race.deal_id IN (SELECT id FROM copies)`;
  return facts;
}

function decide(game: FullRow, viewerId: string | null, facts: Facts, now: number): Access {
  const owner = game.playerId === viewerId;
  const ended = game.status !== 'playing';
  const viewerIsDone = facts.firstStatus !== null && facts.firstStatus !== 'playing';

  // First the limits that belong to the deal, which hold for every game on it.
  let dealOpen = true;
  let tablesOpen = true;
  if (facts.racing) {
    dealOpen = false;
    tablesOpen = facts.firstStatus === null ? facts.spectators === 'tables' : viewerIsDone;
  } else if (facts.dailyDate && now < closesAt(facts.dailyDate)) {
    dealOpen = tablesOpen = viewerIsDone;
  }
  const begun = !facts.racing || now >= (facts.startsAt?.getTime() ?? Infinity);

  // Then the player's own wish. A race, a challenge and a ranked daily that has ended were played for others to see.
  const published = facts.raced || game.offered || (ended && game.ranked && facts.dailyDate !== null);
  const admitted = owner || published || !game.player.private;

  return {
    table: begun && (owner || (tablesOpen && admitted)),
    record: ended && dealOpen && admitted,
    peek: owner && !ended && dealOpen,
    restart: owner && !facts.racing,
    dailyDate: facts.dailyDate,
    raceId: facts.raced ? facts.raceId : null,
  };
}

/** The one place that says who may see what. */
export function secretsPolicy(database: Database, clock: Clock): Policy {
  return async (game, viewerId) => decide(game, viewerId, await factsOf(database, game, viewerId), clock());
}
