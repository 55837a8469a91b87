import type { Report } from '@spinneret/protocol';
import { findContestRows } from '../../core/contests/contests.ts';
import type { Parts } from '../../core/core.ts';
import { isOffensive } from '../../core/players/offensive.ts';
import { findPlayers, playersAfter } from '../../core/players/players.ts';
import { lock } from '../../platform/database/database.ts';
import type { Report as ReportRow } from '../../platform/database/generated/client.ts';
import { addingJobs } from '../../platform/jobs.ts';
import { randomId } from '../../platform/random.ts';
import type { ClubNames } from './clubs.ts';
import { listModeratedGames, moderatedPlayerOf } from './players.ts';

const LIST_LENGTH = 100;
const GAMES_SHOWN = 5;
const NAMES_AT_ONCE = 200;

type NewReport = Pick<ReportRow, 'playerId' | 'reason' | 'name'> &
  Partial<Pick<ReportRow, 'reporterId' | 'gameId' | 'clubId' | 'raceId'>>;

/** The same report again adds nothing, even once it has been dismissed. */
export function addReport({ database, clock }: Parts<'database' | 'clock'>, report: NewReport): Promise<void> {
  const where = { reporterId: null, gameId: null, clubId: null, raceId: null, ...report };
  return database.$transaction(async (transaction) => {
    await lock(transaction, 'player', report.playerId);
    if (await transaction.report.count({ where })) return;
    await transaction.report.create({ data: { ...where, id: randomId(), at: new Date(clock()) } });
  });
}

type Folded = Pick<ReportRow, 'playerId' | 'clubId' | 'raceId' | 'at'> &
  Pick<Report, 'reason' | 'name' | 'count'> & { gameIds: string[] };

export async function listReports(
  { database, hooks }: Parts<'database' | 'hooks'>,
  clubNames: ClubNames,
): Promise<Report[]> {
  const rows = await database.$queryRaw<Folded[]>`
    SELECT player_id AS "playerId", club_id AS "clubId", race_id AS "raceId", reason,
      count(DISTINCT reporter_id)::int AS count, max(at) AS at,
      (array_agg(name ORDER BY at DESC))[1] AS name,
      (array_remove(array_agg(DISTINCT game_id), NULL))[1:${GAMES_SHOWN}::int] AS "gameIds"
    FROM reports WHERE moderation_id IS NULL
    GROUP BY player_id, club_id, race_id, reason ORDER BY count DESC, max(at) DESC, player_id LIMIT ${LIST_LENGTH}`;
  const players = await findPlayers(database, { id: { in: rows.map(({ playerId }) => playerId) } });
  const games = await listModeratedGames(database, hooks, { id: { in: rows.flatMap(({ gameIds }) => gameIds) } });
  const clubs = await clubNames.find(database, { id: { in: rows.flatMap((row) => row.clubId ?? []) } }, LIST_LENGTH);
  const races = await findContestRows(database, { id: { in: rows.flatMap((row) => row.raceId ?? []) } });
  return rows.flatMap(({ playerId, clubId, raceId, gameIds, at, ...rest }) => {
    const player = players.find(({ id }) => id === playerId);
    if (!player) return [];
    return {
      ...rest,
      player: moderatedPlayerOf(player),
      club: clubs.find(({ id }) => id === clubId) ?? null,
      race: races.find(({ id }) => id === raceId) ?? null,
      games: games.filter(({ id }) => gameIds.includes(id)),
      at: at.getTime(),
    };
  });
}

/**
 * Reports the offensive names that are older than the word lists. A migration adds the first job of each kind, and
 * each adds the next: its key is the last id that has been looked at.
 */
export function addScreeningJobs(parts: Parts<'database' | 'clock' | 'jobs'>, clubs: ClubNames): void {
  const { database, clock, jobs } = parts;

  function screen(
    kind: string,
    read: (after: string) => Promise<(Omit<NewReport, 'reason'> & { id: string })[]>,
  ): void {
    jobs.define(kind, {
      async run(after) {
        const page = await read(after);
        for (const { playerId, clubId = null, name } of page)
          if (isOffensive(name)) await addReport(parts, { playerId, clubId, name, reason: 'name' });
        const last = page.at(-1);
        if (last) await database.$executeRaw(addingJobs(kind, [last.id], clock()));
      },
    });
  }

  screen('screenPlayers', async (after) =>
    (await playersAfter(database, after, NAMES_AT_ONCE)).map(({ id, name }) => ({ id, name, playerId: id })),
  );
  screen('screenClubs', async (after) =>
    (await clubs.find(database, { id: { gt: after } }, NAMES_AT_ONCE)).map((club) => ({ ...club, clubId: club.id })),
  );
}
