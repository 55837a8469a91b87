import { type Progress, progressOf, replaySeen } from '@spinneret/engine';
import { type ReplyOf, clockStartOf } from '@spinneret/protocol';
import { LRUCache } from 'lru-cache';
import type { Parts } from '../../core/core.ts';
import { type FullRow, summaryOf } from '../../core/games/rows.ts';
import { leadingGameOn } from '../../core/standings/deal-boards.ts';
import type { Round } from '../../platform/database/generated/client.ts';
import { roundBoard } from './board.ts';

type Ghost = NonNullable<ReplyOf<'GET /rounds/:id/ghost'>['ghost']>;

/** In moments, which take about 150 bytes each. */
const CACHE_SIZE = 50_000;

function differs(one: Progress, other?: Progress): boolean {
  return one.sets !== other?.sets || one.turned !== other.turned;
}

/** The leaders of rounds, as progress over time. It holds no card and no move, so it is no secret from a member. */
export class Ghosts {
  private readonly moments = new LRUCache<string, Ghost['moments']>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ length }) => length,
  });

  constructor(private readonly parts: Parts<'database' | 'store'>) {}

  async of(round: Round, viewerId: string | null): Promise<Ghost | null> {
    const { database, store } = this.parts;
    const player = { private: false, id: { not: viewerId ?? '' }, members: { some: { clubId: round.clubId ?? '' } } };
    const gameId = await leadingGameOn(database, roundBoard(round), player);
    if (!gameId) return null;
    const row = await store.row(gameId);
    const moments = this.moments.get(row.id) ?? (await this.trace(row));
    this.moments.set(row.id, moments);
    return { game: summaryOf(row), moments };
  }

  /** Keeps only the moments at which a card was turned or a set collected, or that was undone. */
  private async trace(row: FullRow): Promise<Ghost['moments']> {
    const { held, log } = await this.parts.store.replay(row);
    const zero = clockStartOf(held.game.variant.id, log.entries[0]?.at) ?? 0;
    return replaySeen(held.game.variant, log)
      .map((game, seq) => ({ at: (log.entries[seq - 1]?.at ?? zero) - zero, progress: progressOf(game) }))
      .filter(({ progress }, seq, all) => differs(progress, all[seq - 1]?.progress));
  }
}
