import { describeChallenge } from '../../core/games/attempts.ts';
import { offerGame } from '../../core/games/changes.ts';
import { resumeOrBegin } from '../../core/games/resuming.ts';
import { Failure } from '../../platform/failure.ts';
import { readDeal } from '../../core/games/deals.ts';
import type { FullRow } from '../../core/games/rows.ts';
import type { Handle } from '../../platform/http/router.ts';
import type { Parts } from '../../core/core.ts';
import { challengesOf } from './lists.ts';
import { declineChallenge, receiveChallenge } from './received.ts';

export function challengeRoutes(
  handle: Handle,
  parts: Parts<'bot' | 'database' | 'clock' | 'limits' | 'reader' | 'policy'>,
): void {
  const { bot, database, clock, limits, reader, policy } = parts;

  /** A challenge is any ended game whose deal is no secret from anybody. */
  async function ghostOf(id: string): Promise<FullRow> {
    return (await reader.openRecord(id, null)).row;
  }

  async function accept(ghostGameId: string, playerId: string, id?: string): Promise<string> {
    const ghost = await ghostOf(ghostGameId);
    const game = { id, playerId, ghostGameId, deal: readDeal(ghost.deal), beganAt: clock() };
    await receiveChallenge(database, ghost, playerId, clock());
    return resumeOrBegin(database, { ...game, origin: 'challenge', difficulty: ghost.difficulty }, { ghostGameId });
  }

  handle('POST /challenges', async ({ asker: { playerId }, body }) => {
    const { row } = await reader.openRecord(body.gameId, playerId);
    const offered = { ...row, offered: row.offered || row.playerId === playerId };
    if (!(await policy(offered, null)).record) {
      throw new Failure('forbidden', 'error.secretUntilClosed');
    }
    if (offered.offered) await offerGame(database, row.id);
    return describeChallenge(database, row, playerId, { page: 1, order: 'latest' });
  });

  handle('GET /challenges/:id', async ({ viewerId, params, query }) =>
    describeChallenge(database, await ghostOf(params.id), viewerId, query),
  );

  handle('GET /me/challenges', ({ asker }) => challengesOf(database, asker.playerId));

  handle('PUT /me/challenges/:id', async ({ asker, params }) => {
    await receiveChallenge(database, await ghostOf(params.id), asker.playerId, clock());
    return {};
  });

  handle('DELETE /me/challenges/:id', async ({ asker, params }) => {
    await declineChallenge(database, params.id, asker.playerId);
    return {};
  });

  handle('POST /challenges/:id/games', async ({ asker: { playerId }, params }) => {
    await limits.spend('games', playerId);
    return reader.game(await accept(params.id, playerId), playerId);
  });

  handle('POST /bot-challenges', async ({ asker: { playerId }, body, createOnce }) => {
    await limits.spend('solver', playerId);
    const ghostId = await bot.gameFor(playerId, body.variant, body.level);
    return createOnce(
      (id) => accept(ghostId, playerId, id),
      (id) => reader.game(id, playerId),
    );
  });
}
