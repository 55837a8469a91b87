import type { Core, Feature } from '../../core/core.ts';
import { findGames } from '../../core/games/queries.ts';
import { summaryOf } from '../../core/games/rows.ts';
import { topicsShowing } from '../../core/players/hooks.ts';
import { cleanName, friendlyName } from '../../core/players/names.ts';
import { found } from '../../platform/failure.ts';
import type { Identity } from '../../platform/http/identity.ts';
import type { Handle } from '../../platform/http/router.ts';
import {
  type Moderating,
  type Outcome,
  dismiss,
  lockClub,
  lockGame,
  lockPlayer,
  lockRace,
  moderate,
  undo,
} from './actions.ts';
import { type ClubNames, requireClub } from './clubs.ts';
import { moderationHooks } from './hooks.ts';
import { readModerationLog } from './log.ts';
import { listModeratedGames, moderatedPlayerOf, requirePerson, searchPeople } from './players.ts';
import { requireRace } from './races.ts';
import { addReport, addScreeningJobs, listReports } from './reports.ts';
import { serveUsage } from './usage.ts';

const PLAYERS_FOUND = 50;
const PAGE_SIZE = 20;

const nameFrom = (typed: string | null): string => (typed === null ? friendlyName() : cleanName(typed));

function serveReporting(handle: Handle, core: Core, clubs: ClubNames): void {
  const { database, limits } = core;

  async function spend({ playerId }: Identity, address: string): Promise<void> {
    for (const key of [playerId, address]) await limits.spend('reports', key);
  }

  handle('POST /reports', async ({ asker, address, body: { playerId: shownId, reason, gameId = null } }) => {
    await spend(asker, address);
    // A game names its player as others see them, which may be by a made-up id.
    const shown = gameId
      ? (await findGames(database, { id: gameId })).filter((game) => summaryOf(game).player.id === shownId)
      : [];
    const playerId = shown[0]?.playerId ?? shownId;
    const { name } = await requirePerson(database, playerId);
    if (gameId) found(shown[0], 'error.noSuch.game');
    await addReport(core, { reporterId: asker.playerId, playerId, reason, gameId, name });
    return {};
  });

  handle('POST /clubs/:id/reports', async ({ asker, address, params }) => {
    await spend(asker, address);
    const { id: clubId, name, playerId } = await requireClub(database, clubs, params.id);
    await addReport(core, { reporterId: asker.playerId, playerId, reason: 'name', clubId, name });
    return {};
  });

  handle('POST /races/:id/reports', async ({ asker, address, params: { id: raceId } }) => {
    await spend(asker, address);
    const { name, playerId } = await requireRace(database, raceId);
    if (name) await addReport(core, { reporterId: asker.playerId, playerId, reason: 'name', raceId, name });
    return {};
  });
}

function serveReading(handle: Handle, core: Core, clubs: ClubNames): void {
  const { database, hooks } = core;

  handle('GET /moderation/reports', async () => ({ reports: await listReports(core, clubs) }));
  handle('GET /moderation/actions', ({ query }) => readModerationLog(database, query));

  handle('GET /moderation/players', async ({ query }) => ({
    players: (await searchPeople(database, query.search, PLAYERS_FOUND)).map(moderatedPlayerOf),
  }));

  handle('GET /moderation/players/:id', async ({ params: { id }, query: { after } }) => {
    const player = moderatedPlayerOf(await requirePerson(database, id));
    const last = after === undefined ? null : found((await findGames(database, { id: after }))[0], 'error.noSuch.page');
    const where = { playerId: id, plays: { gt: 0 }, number: { lt: last?.number } };
    const games = await listModeratedGames(database, hooks, where, PAGE_SIZE + 1);
    return { player, games: games.slice(0, PAGE_SIZE), next: games[PAGE_SIZE] ? games[PAGE_SIZE - 1]!.id : null };
  });
}

function serveActing(handle: Handle, { database, hooks, clock, news }: Core, clubs: ClubNames): void {
  async function act(
    asker: Identity,
    work: (moderating: Moderating) => Promise<Outcome>,
  ): Promise<Record<string, never>> {
    const { playerId, topics } = await database.$transaction((transaction) =>
      work({ transaction, hooks, moderatorId: asker.playerId, now: clock() }),
    );
    for (const topic of [...topics, ...(await topicsShowing(database, hooks, playerId))]) news.changed(topic);
    return {};
  }

  handle('PATCH /moderation/players/:id', async ({ asker, params: { id }, body }) => {
    const wanted = { ...body, name: body.name === undefined ? undefined : nameFrom(body.name) };
    await act(asker, async (moderating) => moderate(moderating, await lockPlayer(moderating, id), wanted));
    return moderatedPlayerOf(await requirePerson(database, id));
  });
  handle('PATCH /moderation/clubs/:id', ({ asker, params: { id }, body }) =>
    act(asker, async (moderating) =>
      moderate(moderating, await lockClub(moderating, clubs, id), { name: nameFrom(body.name) }),
    ),
  );
  handle('PATCH /moderation/races/:id', ({ asker, params: { id }, body: { title } }) =>
    act(asker, async (moderating) =>
      moderate(moderating, await lockRace(moderating, id), { name: title === null ? '' : cleanName(title) }),
    ),
  );
  handle('POST /moderation/games/:id/void', ({ asker, params: { id } }) =>
    act(asker, async (moderating) => moderate(moderating, await lockGame(moderating, id), { voided: true })),
  );
  handle('POST /moderation/games/:id/clear', ({ asker, params: { id } }) =>
    act(asker, async (moderating) => moderate(moderating, await lockGame(moderating, id), { cleared: true })),
  );
  handle('POST /moderation/reports/dismiss', ({ asker, body }) =>
    act(asker, (moderating) => dismiss(moderating, body)),
  );
  handle('POST /moderation/actions/:id/undo', ({ asker, params: { id } }) =>
    act(asker, (moderating) => undo(moderating, clubs, id)),
  );
}

/** Reports, what moderators do about them, and the figures that a host watches. */
export function moderation(clubs: ClubNames): Feature {
  return {
    hooks: moderationHooks,
    serve(handle, core) {
      for (const serve of [serveReporting, serveReading, serveActing]) serve(handle, core, clubs);
      serveUsage(handle, core);
      addScreeningJobs(core, clubs);
    },
  };
}
