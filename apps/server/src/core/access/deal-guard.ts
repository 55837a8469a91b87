import { type Position, type View, isTableOf, viewOf, viewOfPosition } from '@spinneret/engine';
import { originsWhere } from '@spinneret/protocol';
import { phrase } from '@spinneret/words';
import type { Queries } from '../../platform/database/direct.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { Failure } from '../../platform/failure.ts';
import type { Clock } from '../../platform/time.ts';
import { type NewDeal, fingerprintOf } from '../games/deals.ts';
import type { GameStore } from '../games/store.ts';
import type { AccessHooks, Secret, Viewing } from './hooks.ts';
import { hasTellingStock, isCopyOf, looksTheSame } from './likeness.ts';
import { findRulings, secretsOf } from './rulings.ts';

/** How many of a player's unfinished games a position is compared with, the latest first. */
const OWN_GAMES = 10;
const CONTESTS = originsWhere(({ contest }) => contest);

interface Cards {
  fingerprint: string;
  start: Position;
}

interface OwnGame extends Cards {
  id: string;
  stock: number;
}

/** The way in for every deal that a player brings: a seed, a position or a record. */
export class DealGuard {
  private readonly secrets: Secret<unknown>[];

  constructor(
    private readonly database: Queries,
    private readonly store: GameStore,
    private readonly clock: Clock,
    hooks: readonly AccessHooks[],
  ) {
    this.secrets = secretsOf(hooks);
  }

  /** Refuses a deal that is secret from the player. A copy in disguise takes its original's fingerprint, and so its secrets. */
  async admit(playerId: string, deal: NewDeal): Promise<NewDeal> {
    const copyOf = (await this.amongGuarded(playerId, deal.start)) ?? (await this.amongOwn(playerId, deal.start));
    const game = { id: '', playerId, origin: 'import', ranked: false, status: 'playing' } as const;
    const viewing: Viewing = { game, viewerId: playerId, now: this.clock() };
    const { rulings } = await findRulings(this.database, this.secrets, viewing, copyOf ?? fingerprintOf(deal.start));
    const secret = rulings.find(({ dealSecret }) => dealSecret);
    if (secret) throw new Failure('forbidden', secret.refusal ?? phrase('error.dealSecret'));
    return { ...deal, copyOf };
  }

  /** The player's ranked or race game in play whose table a view resembles. */
  async ownGameShowing(playerId: string, view: View): Promise<{ id: string; hintsAllowed: boolean } | null> {
    for (const { id } of await this.ownGames(playerId)) {
      const row = await this.store.row(id);
      if (isTableOf((await this.store.at(row)).game, view)) return { id, hintsAllowed: row.hintsAllowed };
    }
    return null;
  }

  private async amongGuarded(playerId: string, start: Position): Promise<string | undefined> {
    const guarded = this.secrets.flatMap((secret) => secret.guarded?.(this.clock(), playerId) ?? []);
    const deals = await this.database.$queryRaw<Cards[]>`
      SELECT fingerprint, start FROM deals WHERE id = ANY (ARRAY(${Prisma.join(guarded, ' UNION ')}))`;
    return deals.find((deal) => isCopyOf(start, deal.start))?.fingerprint;
  }

  private ownGames(playerId: string): Promise<OwnGame[]> {
    // The status is compared in a way that no index serves, or Postgres might walk every game in play.
    return this.database.$queryRaw<OwnGame[]>`
      SELECT games.id, stock, fingerprint, start FROM games JOIN deals ON deals.id = deal_id
      WHERE player_id = ${playerId} AND status IS NOT DISTINCT FROM 'playing' AND (ranked OR origin = ANY (${CONTESTS}))
      ORDER BY number DESC LIMIT ${OWN_GAMES}`;
  }

  private async amongOwn(playerId: string, start: Position): Promise<string | undefined> {
    for (const { id, stock, ...deal } of await this.ownGames(playerId)) {
      if (isCopyOf(start, deal.start)) return deal.fingerprint;
      // Once little of the stock is left, the table as it stands tells instead.
      const undealt = hasTellingStock(deal.start) && stock === deal.start.stock.length;
      if (stock !== start.stock.length || undealt) continue;
      const { game } = await this.store.at(await this.store.row(id));
      if (looksTheSame(viewOfPosition(start), viewOf(game.table))) return deal.fingerprint;
    }
    return undefined;
  }
}
