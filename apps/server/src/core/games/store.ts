import {
  type Game,
  type GameRecord,
  type Reveal,
  type SeenLog,
  applyAction,
  revealFrom,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { LRUCache } from 'lru-cache';
import type { Queries } from '../../platform/database/direct.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { found } from '../../platform/failure.ts';
import { HOUR } from '../../platform/time.ts';
import { readDeal } from './deals.ts';
import { SLICE, readLog } from './logs.ts';
import { Replays } from './replays.ts';
import { type GameJson, type FullRow, GAME_JSON, revive } from './rows.ts';

/** What no action changes. */
export interface GameSetup {
  readonly id: string;
  readonly playerId: string;
  readonly dealId: string;
  readonly beganAt: number;
  readonly deadline: number | null;
  readonly undoAllowed: boolean;
  readonly expired: boolean;
  readonly reveal: Reveal;
}

/** What is needed to judge a game's next action without asking the database. It may be behind; the commit checks. */
export interface CachedGame {
  readonly setup: GameSetup;
  /** The time of the last action, since the game began. */
  readonly lastAt: number;
  readonly game: Game;
}

export interface Replayed {
  held: CachedGame;
  log: SeenLog;
  record: GameRecord;
}

/** Somebody's look at a game. */
export interface Look {
  id: string;
  viewerId: string | null;
}

export interface Answered {
  row: FullRow;
  answer: unknown;
}

type ReadRow = Pick<FullRow, 'deal' | 'player'> & { place: number; row: GameJson; answer: unknown };

/** In actions, which take about 100 bytes each; the rest of a game counts as 60. */
const CACHE_SIZE = 2_000_000;

const NOTHING = Prisma.raw('SELECT NULL');

/** Loads games, and keeps the busy ones in a bounded cache. */
export class GameStore {
  private readonly cache = new LRUCache<string, CachedGame>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ game }) => 60 + game.seq,
    ttl: HOUR,
    ttlResolution: 1000,
  });
  private readonly replays: Replays;

  constructor(private readonly database: Queries) {
    this.replays = new Replays(database);
  }

  async find(id: string): Promise<FullRow | undefined> {
    return (await this.rowsWith([{ id, viewerId: null }], NOTHING))[0]?.row;
  }

  async row(id: string): Promise<FullRow> {
    return found(await this.find(id), 'error.noSuch.game');
  }

  /**
   * Every read of a game starts here. Prisma's own way takes three queries, each at a different moment.
   * For each look, the same statement answers a query like an `AccessQuery`. A game that has gone leaves a gap.
   */
  async rowsWith(looks: Look[], query: Prisma.Sql): Promise<(Answered | undefined)[]> {
    const read = await this.database.$queryRaw<ReadRow[]>`
      SELECT place::int, (${query}) AS answer, ${GAME_JSON} AS row, to_json(deals) AS deal,
        json_build_object('id', players.id, 'name', name, 'private', private, 'program', program,
          'unlisted', players.hidden) AS player
      FROM unnest(${looks.map(({ id }) => id)}::text[], ${looks.map(({ viewerId }) => viewerId)}::text[])
          WITH ORDINALITY AS asked (game_id, viewer_id, place)
        JOIN games ON games.id = asked.game_id JOIN players ON players.id = player_id JOIN deals ON deals.id = deal_id`;
    const answers: (Answered | undefined)[] = [];
    for (const { place, row, deal, player, answer } of read) {
      answers[place - 1] = { row: Object.assign(revive(row), { deal, player }), answer };
    }
    return answers;
  }

  cached(id: string): CachedGame | undefined {
    return this.cache.get(id);
  }

  keep(held: CachedGame): void {
    if (held.game.status === 'playing' && !held.setup.expired) this.cache.set(held.setup.id, held);
    else this.drop(held.setup.id);
  }

  drop(id: string): void {
    this.cache.delete(id);
  }

  dropIdle(): void {
    this.cache.purgeStale();
    this.replays.dropIdle();
  }

  /** The game as of a row's head, from the cache if that agrees with it. */
  async at(row: FullRow): Promise<CachedGame> {
    const held = this.cached(row.id);
    const agrees = held?.game.seq === row.seq && held.setup.playerId === row.playerId && row.status === 'playing';
    return agrees ? held : (await this.replay(row)).held;
  }

  /** A game with its log, up to a row's head. Other readers share them. */
  async replay(row: FullRow): Promise<Replayed> {
    const { game, log, record, reveal } = await this.replays.of(row);
    return { held: this.hold(row, game, log.entries.at(-1)?.at ?? 0, reveal), log, record };
  }

  /** Readies a game for its next action. A crowd's replays, which nobody has asked for, would only swell the heap. */
  async warm(row: FullRow): Promise<void> {
    if (row.seq > SLICE || this.cached(row.id)) return void (await this.at(row));
    const { variant, start } = readDeal(row.deal);
    const reveal = revealFrom(start);
    const log = await readLog(this.database, row.id, row.seq);
    let game = startGame(variant, viewOfPosition(start));
    for (const { action } of log) game = unwrap(applyAction(game, action, reveal));
    const beganAt = row.beganAt.getTime();
    this.hold(row, game, (log.at(-1)?.at ?? beganAt) - beganAt, reveal);
  }

  private hold(row: FullRow, game: Game, lastAt: number, reveal: Reveal): CachedGame {
    const beganAt = row.beganAt.getTime();
    const { id, playerId, dealId, undoAllowed } = row;
    const deadline = row.deadline?.getTime() ?? null;
    const expired = row.status === 'expired';
    const setup = { id, playerId, dealId, beganAt, deadline, undoAllowed, expired, reveal };
    const held = { setup, lastAt, game };
    // A reader must not put back an older game than the player has made meanwhile.
    if ((this.cached(id)?.game.seq ?? 0) <= game.seq) this.keep(held);
    return held;
  }
}
