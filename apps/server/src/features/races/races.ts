import type { VariantId } from '@spinneret/engine';
import { MAX_RACERS, MIN_RACERS, type RaceSettings } from '@spinneret/protocol';
import { type Database, type Transaction, lock } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { Failure, found } from '../../platform/failure.ts';
import { storeDeal } from '../../core/games/deals.ts';
import { insertGame } from '../../core/games/new-game.ts';
import type { News } from '../../core/live/news.ts';
import { randomId, randomText } from '../../platform/random.ts';
import type { DealStock } from '../../core/solving/ready-deals.ts';
import { type Clock, DAY, SECOND } from '../../platform/time.ts';

export const LOBBY_LIFETIME = DAY;
const COUNTDOWN = 4 * SECOND;
const CODE_LENGTH = 6;
const DEFAULTS = { timeLimit: 20 * 60, undoAllowed: true, spectators: 'tables' } as const;

const WITH_SEATS = { racers: { orderBy: { seat: 'asc' } } } as const;
type Lobby = Prisma.RaceGetPayload<{ include: typeof WITH_SEATS }>;

/** A lobby that nobody started is gone after a day, whether or not it has been cleaned away yet. */
export function stillKept(now: number): Prisma.RaceWhereInput {
  return { OR: [{ startsAt: { not: null } }, { createdAt: { gt: new Date(now - LOBBY_LIFETIME) } }] };
}

async function unusedCode(transaction: Transaction): Promise<string> {
  for (;;) {
    const code = randomText(CODE_LENGTH);
    if (!(await transaction.race.count({ where: { code } }))) return code;
  }
}

function requireWaiting(race: Lobby): void {
  if (race.startsAt) throw new Failure('conflict', 'This race has begun, but you can watch it.');
}

function requireHost(race: Lobby, playerId: string): void {
  if (race.racers[0]?.playerId !== playerId) throw new Failure('forbidden', 'Only the host can do that.');
}

function requireRivals(race: Lobby): void {
  if (race.racers.length < MIN_RACERS) throw new Failure('conflict', `A race needs at least ${MIN_RACERS} players.`);
}

/** A race from its invitation to its start. From then on its games carry it: see `placesHook`. */
export class Races {
  constructor(
    private readonly database: Database,
    private readonly stock: DealStock,
    private readonly news: News,
    private readonly clock: Clock,
  ) {}

  create(hostId: string, settings: Partial<RaceSettings> & { variant: VariantId }): Promise<string> {
    return this.database.$transaction((transaction) =>
      this.insert(transaction, { ...DEFAULTS, ...settings }, [hostId]),
    );
  }

  configure(id: string, playerId: string, settings: Partial<RaceSettings>): Promise<void> {
    return this.change(id, async (transaction, race) => {
      requireHost(race, playerId);
      requireWaiting(race);
      await transaction.race.update({ where: { id }, data: settings });
    });
  }

  join(id: string, playerId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      if (race.racers.some((racer) => racer.playerId === playerId)) return;
      requireWaiting(race);
      if (race.racers.length >= MAX_RACERS) throw new Failure('conflict', 'This race is full, but you can watch it.');
      await transaction.racer.create({ data: { raceId: id, playerId, seat: (race.racers.at(-1)?.seat ?? 0) + 1 } });
    });
  }

  leave(id: string, playerId: string): Promise<void> {
    return this.change(id, async (transaction, race) => {
      requireWaiting(race);
      if (race.racers.every((racer) => racer.playerId === playerId)) {
        throw new Failure('conflict', 'The only player cannot leave. The lobby closes by itself after a day.');
      }
      await transaction.racer.deleteMany({ where: { raceId: id, playerId } });
    });
  }

  /** Asking again, as a lost answer makes one do, changes nothing. */
  async start(id: string, playerId: string): Promise<void> {
    const before = await this.lobby(this.database, id);
    requireHost(before, playerId);
    if (before.startsAt) return;
    requireRivals(before);
    // Found before the transaction, since it may take a search.
    const picked = await this.stock.take(before.variant as VariantId);
    await this.change(id, async (transaction, race) => {
      requireHost(race, playerId);
      if (race.startsAt) return;
      requireRivals(race);
      if (race.variant !== picked.variant) throw new Failure('conflict', 'The game was changed. Start again.');
      const deal = await storeDeal(transaction, picked);
      const beganAt = this.clock() + COUNTDOWN;
      const terms = { deal, beganAt, deadline: beganAt + race.timeLimit * SECOND, undoAllowed: race.undoAllowed };
      for (const { seat, playerId } of race.racers) {
        const gameId = await insertGame(transaction, { ...terms, playerId, origin: 'race' });
        await transaction.racer.update({ where: { raceId_seat: { raceId: id, seat } }, data: { gameId } });
      }
      await transaction.race.update({ where: { id }, data: { dealId: deal.id, startsAt: new Date(beganAt) } });
    });
  }

  /** The first racer to ask hosts the rematch; the rest get the same one. */
  rematch(id: string, playerId: string): Promise<string> {
    return this.change(id, async (transaction, race) => {
      const group = race.racers.map((racer) => racer.playerId);
      if (!group.includes(playerId)) throw new Failure('forbidden', 'Only its racers can ask for a rematch.');
      if (!race.finishedAt) throw new Failure('conflict', 'This race has not finished.');
      const made =
        race.rematchId && (await transaction.race.count({ where: { id: race.rematchId, ...stillKept(this.clock()) } }));
      if (race.rematchId && made) return race.rematchId;
      const gone = await transaction.player.findMany({ where: { id: { in: group }, deletedAt: { not: null } } });
      const players = [...new Set([playerId, ...group])].filter((other) => !gone.some((player) => player.id === other));
      const rematchId = await this.insert(transaction, race, players, race.seriesId);
      await transaction.race.update({ where: { id }, data: { rematchId } });
      return rematchId;
    });
  }

  private async insert(
    transaction: Transaction,
    { variant, timeLimit, undoAllowed, spectators }: Pick<Lobby, keyof RaceSettings>,
    playerIds: string[],
    seriesId?: string,
  ): Promise<string> {
    const id = randomId();
    await transaction.race.create({
      data: {
        id,
        code: await unusedCode(transaction),
        seriesId: seriesId ?? id,
        variant,
        timeLimit,
        undoAllowed,
        spectators,
        createdAt: new Date(this.clock()),
        racers: { createMany: { data: playerIds.map((playerId, index) => ({ playerId, seat: index + 1 })) } },
      },
    });
    return id;
  }

  private async lobby(transaction: Transaction, id: string): Promise<Lobby> {
    const where = { id, ...stillKept(this.clock()) };
    return found(await transaction.race.findFirst({ where, include: WITH_SEATS }), 'race');
  }

  private async change<Value>(
    id: string,
    edit: (transaction: Transaction, race: Lobby) => Promise<Value>,
  ): Promise<Value> {
    const value = await this.database.$transaction(async (transaction) => {
      await lock(transaction, 'race', id);
      return edit(transaction, await this.lobby(transaction, id));
    });
    this.news.changed(`race:${id}`);
    return value;
  }
}
