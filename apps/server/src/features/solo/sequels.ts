import { type Action, isWhollyOpen, lineOf, parseAction } from '@spinneret/engine';
import { traitsOf } from '@spinneret/protocol';
import type { Parts } from '../../core/core.ts';
import { readDeal } from '../../core/games/deals.ts';
import type { NewGame } from '../../core/games/new-game.ts';
import { bringPast, untimed } from '../../core/games/past.ts';
import { resumeOrBegin } from '../../core/games/resuming.ts';
import { type FullRow, durationOf } from '../../core/games/rows.ts';
import { Failure, valid } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';

/** The ways to begin a game on the deal of an earlier one. */
export function sequelRoutes(
  handle: Handle,
  parts: Parts<'database' | 'clock' | 'limits' | 'reader' | 'referee' | 'store'>,
): void {
  const { database, clock, limits, reader, referee, store } = parts;

  function copyOf(row: FullRow, playerId: string): NewGame {
    const [deal, now] = [readDeal(row.deal), clock()];
    // Someone who has studied the whole deal does not start again from 0:00.
    const studied = row.playerId === playerId && isWhollyOpen(deal.variant);
    const spent = row.status === 'playing' ? now - row.beganAt.getTime() : durationOf(row);
    return {
      playerId,
      origin: traitsOf(row).copiedAs,
      deal,
      difficulty: row.difficulty,
      beganAt: studied ? now - spent : now,
    };
  }

  /** A player's own game keeps its ghost and its lock on undo, and remembers what it came from. */
  function sequelOf(row: FullRow): NewGame {
    // A contest's terms end with it.
    const undoAllowed = row.undoAllowed || traitsOf(row).contest;
    return { ...copyOf(row, row.playerId), source: row, ghostGameId: row.ghostGameId, undoAllowed };
  }

  async function carriedOn(row: FullRow, playerId: string, address: string): Promise<NewGame> {
    const { held, log, record } = await store.replay(row);
    // Somebody else's moves must not count as this player's.
    if (row.playerId !== playerId) {
      const past = await bringPast(limits, address, record, untimed(lineOf(held.game)));
      return { ...copyOf(row, playerId), origin: 'import', past };
    }
    // Every undo, hint and minute so far still counts. Only the wait since the last action is left out.
    const taken = record.actions
      .map((action, index) => ({ action, at: log.entries[index]?.at ?? 0 }))
      .filter(({ action }) => action.kind !== 'resign');
    const past = await bringPast(limits, address, record, taken);
    return { ...sequelOf(row), past, hints: row.hints, beganAt: clock() - (taken.at(-1)?.at ?? 0) };
  }

  /** An import counts in no statistics. Otherwise a win could be had again and again from its last move. */
  async function branchOf(
    row: FullRow,
    playerId: string,
    address: string,
    seq: number,
    plays: Action[],
  ): Promise<NewGame> {
    if (seq > row.seq) throw new Failure('invalid_input', 'error.noSuchAction', { actions: row.seq });
    const { record } = await store.replay(row);
    const taken = record.actions.slice(0, seq).filter(({ kind }) => kind !== 'resign' && kind !== 'peek');
    const past = await bringPast(limits, address, record, untimed([...taken, ...plays]));
    if (past.head.status === 'won') throw new Failure('conflict', 'error.wonCannotCarryOn');
    return { ...copyOf(row, playerId), origin: 'import', past };
  }

  /** Asking twice for a sequel gives the same one, until it has been played. */
  function begin(game: NewGame): Promise<string> {
    return resumeOrBegin(
      database,
      game,
      game.source && { sourceGameId: game.source.id, seq: game.past?.log.length ?? 0 },
    );
  }

  handle('POST /games/:id/restart', async ({ asker: { playerId }, params }) => {
    await limits.spend('games', playerId);
    const { row, access } = await reader.open(params.id, playerId);
    if (row.playerId !== playerId) throw new Failure('forbidden', 'error.notYourGame');
    if (!access.restart) throw new Failure('forbidden', 'error.racerCannotRestart');
    if (row.status === 'playing') {
      await referee.act({ playerId, gameId: row.id, seq: row.seq + 1, action: { kind: 'resign' } });
    }
    return reader.game(await begin(sequelOf(row)), playerId);
  });

  handle('POST /games/:id/copies', async ({ asker: { playerId }, params, body, address, createOnce }) => {
    await limits.spend('games', playerId);
    const { row } = await reader.openRecord(params.id, playerId);
    const { carryOn, fromSeq } = body;
    const plays = body.plays.map((play) => valid(parseAction(play)));
    let game = copyOf(row, playerId);
    if (fromSeq !== undefined || plays.length > 0) {
      game = await branchOf(row, playerId, address, fromSeq ?? (carryOn ? row.seq : 0), plays);
    } else if (carryOn) {
      if (row.status === 'won') throw new Failure('conflict', 'error.wonCannotCarryOn');
      game = await carriedOn(row, playerId, address);
    }
    return createOnce(
      (id) => begin({ ...game, id }),
      (id) => reader.game(id, playerId),
    );
  });
}
