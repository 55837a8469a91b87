import { MAX_ACTIONS, type Topic } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { rebuildStandings } from '../../core/standings/standings.ts';
import { type Transaction, lock } from '../../platform/database/database.ts';
import { Failure, found } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { addingJobs } from '../../platform/jobs.ts';

/** Hints are worked out in the page. The server only counts them, beside the log and never in it. */
export function hintRoutes(handle: Handle, parts: Parts<'database' | 'hooks' | 'limits' | 'news' | 'reader'>): void {
  const { database, hooks, limits, news, reader } = parts;

  async function count(transaction: Transaction, id: string, playerId: string, key?: string): Promise<Topic[]> {
    // A game ends under this lock, so it is judged with this hint or before it.
    await lock(transaction, 'player', playerId);
    const game = found(await transaction.game.findUnique({ where: { id } }), 'error.noSuch.game');
    const ended = game.status !== 'playing';
    if (game.playerId !== playerId) throw new Failure('forbidden', 'error.notYourGame');
    if (!game.hintsAllowed) throw new Failure('forbidden', 'error.hintsNotAllowed');
    // A hint asked for offline may arrive after the last move.
    if (ended && key === undefined) throw new Failure('illegal_action', 'refusal.ended');
    if (game.hints === null || game.hints >= MAX_ACTIONS) return [];
    if (key !== undefined) {
      const stored = await transaction.hintKey.createMany({ data: { gameId: id, key }, skipDuplicates: true });
      if (stored.count === 0) return [];
    }
    await transaction.game.update({ where: { id }, data: { hints: { increment: 1 } } });
    if (game.copied) await transaction.$executeRaw(addingJobs('judge', [id], game.beganAt.getTime()));
    if (!ended || !game.ranked || game.hints > 0) return [];
    await rebuildStandings(transaction, hooks, playerId);
    return [`boards:${game.variant}`];
  }

  handle('POST /games/:id/hints', async ({ asker: { playerId }, params: { id }, body }) => {
    await limits.spend('actions', playerId);
    const topics = await database.$transaction((transaction) => count(transaction, id, playerId, body.key));
    for (const topic of topics) news.changed(topic);
    return reader.game(id, playerId);
  });
}
