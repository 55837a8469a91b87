import {
  type Action,
  VARIANTS,
  dealFromSeed,
  formatRecord,
  lineOf,
  parseAction,
  parsePosition,
  parseRecord,
  parseSeed,
  replayRecord,
  scoreOf,
  unwrap,
} from '@spinneret/engine';
import type { GameReply, RequestOf } from '@spinneret/protocol';
import { Failure, valid } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import type { Services } from '../../core/services.ts';
import { randomDeal } from '../../core/solving/random-deal.ts';
import { type NewDeal, readDeal, storeDeal } from '../../core/games/deals.ts';
import { type NewGame, insertGame } from '../../core/games/new-game.ts';

type Start = Pick<NewGame, 'origin' | 'ranked' | 'past'> & { deal: NewDeal | NewGame['deal'] };

function atOnce(actions: readonly Action[]): NewGame['past'] {
  return actions.map((action) => ({ action, at: 0 }));
}

export function gameRoutes(handle: Handle, services: Services): void {
  const { database, clock, limits, reader, referee, store, solver, stock } = services;

  async function begin(playerId: string, { deal, ...rest }: Start): Promise<GameReply> {
    const id = await database.$transaction(async (transaction) => {
      const stored = 'id' in deal ? deal : await storeDeal(transaction, deal);
      return insertGame(transaction, { ...rest, playerId, deal: stored, beganAt: clock() });
    });
    return reader.game(id, playerId);
  }

  async function chooseDeal(body: RequestOf<'POST /games'>['body'], signal: AbortSignal): Promise<Start> {
    const { variant, seed: typed, start: given = null } = body;
    if (typeof typed === 'string') {
      if (given !== null) throw new Failure('invalid_input', 'Give a seed or a start position, not both.');
      const seed = valid(parseSeed(typed));
      return { origin: 'seed', deal: { variant, seed, start: dealFromSeed(VARIANTS[variant], seed), solution: null } };
    }
    if (given !== null) {
      const start = valid(parsePosition(VARIANTS[variant], given));
      return { origin: 'import', deal: { variant, seed: null, start, solution: null } };
    }
    return {
      origin: 'new',
      ranked: true,
      deal: body.winnable ? await stock.take(variant, signal) : randomDeal(variant),
    };
  }

  handle('POST /games', async ({ asker, body, signal }) => {
    await limits.spend('games', asker.playerId);
    return begin(asker.playerId, await chooseDeal(body, signal()));
  });

  handle('POST /imports', async ({ asker, body }) => {
    await limits.spend('games', asker.playerId);
    const { variant, start, actions } = valid(parseRecord(body.record));
    const deal = { variant: variant.id, start, seed: null, solution: null };
    return begin(asker.playerId, { origin: 'import', deal, past: atOnce(actions) });
  });

  handle('GET /games/:id', ({ viewerId, params }) => reader.game(params.id, viewerId));

  handle('GET /games/:id/log', async ({ viewerId, params }) => reader.withLog(await reader.open(params.id, viewerId)));

  handle('POST /games/:id/actions', async ({ asker: { playerId }, params, body }) => {
    await limits.spend('actions', playerId);
    await referee.act({ playerId, gameId: params.id, seq: body.seq, action: valid(parseAction(body.action)) });
    return reader.game(params.id, playerId);
  });

  handle('POST /games/:id/restart', async ({ asker: { playerId }, params }) => {
    await limits.spend('games', playerId);
    const { row, access } = await reader.open(params.id, playerId);
    if (row.playerId !== playerId) throw new Failure('forbidden', 'This game belongs to someone else.');
    if (!access.restart) throw new Failure('forbidden', 'A racer has one game only.');
    if (row.status === 'playing') {
      await referee.act({ playerId, gameId: row.id, seq: row.seq + 1, action: { kind: 'resign' } });
    }
    // An imported position stays marked as one, since it may be anything but a fair deal.
    return begin(playerId, { origin: row.origin === 'import' ? 'import' : 'copy', deal: readDeal(row.deal) });
  });

  handle('POST /games/:id/copies', async ({ asker: { playerId }, params, body }) => {
    await limits.spend('games', playerId);
    const { row } = await reader.openRecord(params.id, playerId);
    if (body.carryOn && row.status === 'won')
      throw new Failure('conflict', 'A game that was won cannot be carried on.');
    const past = body.carryOn ? atOnce(lineOf((await store.at(row)).game)) : [];
    const origin = row.origin === 'import' || body.carryOn ? 'import' : 'copy';
    return begin(playerId, { origin, deal: readDeal(row.deal), past });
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
    if (!access.record && !access.peek) throw new Failure('forbidden', 'The solver cannot be asked about this game.');
    const { held, record } = await store.replay(row);
    if (!access.record && !held.game.peeked) {
      throw new Failure('forbidden', 'Send the action peek first. The game will no longer rank.');
    }
    const question = { record: formatRecord(record), solution: row.deal.solution };
    return { seq: row.seq, ...(await solver.ask('verdict', question, signal())) };
  });
}
