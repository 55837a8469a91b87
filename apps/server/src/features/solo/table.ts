import { formatRecord, parseAction, replayRecord, scoreOf, unwrap } from '@spinneret/engine';
import type { Parts } from '../../core/core.ts';
import { countHint } from '../../core/games/changes.ts';
import { readDeal } from '../../core/games/deals.ts';
import { Failure, valid } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';

/** Reading, playing and asking about a game of any kind. */
export function tableRoutes(
  handle: Handle,
  parts: Parts<'database' | 'followers' | 'hooks' | 'limits' | 'news' | 'reader' | 'referee' | 'solver' | 'store'>,
): void {
  const { database, followers, hooks, limits, news, reader, referee, solver, store } = parts;

  handle('GET /games/:id', ({ viewerId, params }) => reader.gameOrWithheld(params.id, viewerId));

  handle('GET /games/:id/log', async ({ viewerId, params }) => reader.withLog(await reader.open(params.id, viewerId)));

  handle('POST /games/:id/actions', async ({ asker: { playerId }, address, params, body }) => {
    await followers.payForAction(address, playerId, params.id);
    await referee.act({ playerId, gameId: params.id, seq: body.seq, action: valid(parseAction(body.action)) });
    return reader.game(params.id, playerId);
  });

  handle('POST /games/:id/hints', async ({ asker: { playerId }, params: { id }, body: { key } }) => {
    await limits.spend('actions', playerId);
    const topics = await database.$transaction((transaction) => countHint(transaction, hooks, { id, playerId, key }));
    for (const topic of topics) news.changed(topic);
    return reader.game(id, playerId);
  });

  handle('GET /games/:id/record', async ({ viewerId, params }) => {
    const { row } = await reader.openRecord(params.id, viewerId);
    return formatRecord((await store.replay(row)).record);
  });

  handle('GET /games/:id/solution', async ({ viewerId, params }) => {
    const { deal } = (await reader.openRecord(params.id, viewerId)).row;
    if (!deal.solution) return { solution: null };
    const actions = deal.solution.split(' ');
    const won = replayRecord({ ...readDeal(deal), actions: actions.map((action) => unwrap(parseAction(action))) });
    return { solution: { actions, score: scoreOf(unwrap(won)) } };
  });

  handle('GET /games/:id/verdict', async ({ viewerId, address, params, signal }) => {
    await limits.spend('solver', viewerId ?? address);
    const { row, access } = await reader.open(params.id, viewerId);
    if (!access.record && !access.peek) throw new Failure('forbidden', 'error.solverForbidden');
    const { held, record } = await store.replay(row);
    if (!access.record && !held.game.peeked) {
      throw new Failure('forbidden', 'error.peekFirst');
    }
    const question = { record: formatRecord(record), solution: row.deal.solution };
    return { seq: row.seq, ...(await solver.verdict(question, { address, signal })) };
  });
}
