import type { VariantId } from '@spinneret/engine';
import {
  COUNTDOWN,
  changeContest,
  createContest,
  findContests,
  requireContest,
  startContest,
} from '../../core/contests/contests.ts';
import type { Parts } from '../../core/core.ts';
import type { NewDeal } from '../../core/games/deals.ts';
import { lockPlayers } from '../../core/players/locks.ts';
import { type Transaction, lock } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { Failure } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import { SECOND } from '../../platform/time.ts';
import { UNRATED } from './skill.ts';

/** Someone who has not asked for this long has gone. */
export const PLACE_KEPT = 15 * SECOND;
const TERMS = { timeLimit: 20 * 60, undoAllowed: true, hintsAllowed: false, spectators: 'progress' } as const;

export function stillAsking(now: number): Prisma.SeekerWhereInput {
  return { askedAt: { gt: new Date(now - PLACE_KEPT) } };
}

async function matchOf(transaction: Transaction, playerId: string): Promise<string | null> {
  const where = { rated: true, finishedAt: null, entrants: { some: { playerId } } };
  return (await findContests(transaction, where))[0]?.id ?? null;
}

/**
 * Pairs those who wait. The queue is a table, so any node can pair and none holds anything. A place in it is taken,
 * left or turned into a match only under its player's lock, which keeps everyone to one match at a time.
 */
export class MatchQueue {
  /** A node pairs one game's players at a time, so that a rush finds one deal for each match. */
  private readonly turns = new Lanes(1);

  constructor(
    private readonly parts: Parts<'database' | 'attendance' | 'clock' | 'endings' | 'limits' | 'news' | 'readyDeals'>,
  ) {}

  /** The asker's unfinished match, which may be made now. Failing that, they wait. */
  async ask(playerId: string, variant: VariantId, rematchOf: string | null): Promise<string | null> {
    const { database, attendance, endings } = this.parts;
    if (rematchOf) await this.requireRematch(playerId, variant, rematchOf);
    let raceId = await this.enter(playerId, variant, rematchOf);
    if (raceId) {
      attendance.saw(raceId, playerId);
      // Its time may have run out since the last sweep.
      await endings.expireOverdue({ entrant: { contestId: raceId } });
      raceId = await this.enter(playerId, variant, rematchOf);
    }
    if (!raceId && (await this.rivalOf(database, playerId))) {
      await this.turns.run(variant, () => this.pair(playerId, variant));
      raceId = await matchOf(database, playerId);
    }
    return raceId;
  }

  /** Gives the match that was made before they left, if there is one. */
  async leave(playerId: string): Promise<string | null> {
    const { raceId, left } = await this.parts.database.$transaction(async (transaction) => {
      await lock(transaction, 'player', playerId);
      const left = await transaction.seeker.findUnique({ where: { playerId } });
      await transaction.seeker.deleteMany({ where: { playerId } });
      return { raceId: await matchOf(transaction, playerId), left };
    });
    this.announce(left?.rematchOf);
    return raceId;
  }

  private async requireRematch(playerId: string, variant: VariantId, id: string): Promise<void> {
    const match = await requireContest(this.parts.database, { id, rated: true });
    if (!match.entrants.some((entrant) => entrant.playerId === playerId)) {
      throw new Failure('forbidden', 'error.rematchRacersOnly');
    }
    if (!match.finishedAt) throw new Failure('conflict', 'error.raceUnfinished');
    if (match.variant !== variant) throw new Failure('invalid_input', 'error.rematchOtherGame');
  }

  /** Takes or keeps a place, unless they are in a match, which it then gives. */
  private async enter(playerId: string, variant: VariantId, rematchOf: string | null): Promise<string | null> {
    const { database, clock } = this.parts;
    const wish = { playerId, variant, rematchOf };
    let fresh = false;
    const raceId = await database.$transaction(async (transaction) => {
      await lock(transaction, 'player', playerId);
      const current = await matchOf(transaction, playerId);
      if (current) return current;
      const askedAt = new Date(clock());
      const kept = await transaction.seeker.updateMany({
        where: { ...wish, ...stillAsking(clock()) },
        data: { askedAt },
      });
      fresh = kept.count === 0;
      const place = { ...wish, askedAt, since: askedAt };
      if (fresh) await transaction.seeker.upsert({ where: { playerId }, create: place, update: place });
      return null;
    });
    if (fresh) this.announce(rematchOf);
    return raceId;
  }

  /** Of those who want what this player wants, the nearest in rating, and then the one who has waited longest. */
  private async rivalOf(transaction: Transaction, playerId: string, only?: string): Promise<string | undefined> {
    const waiting = { ...stillAsking(this.parts.clock()), player: { deletedAt: null } };
    const include = { player: { include: { ratings: true } } };
    const own = await transaction.seeker.findFirst({ where: { ...waiting, playerId }, include });
    if (!own) return undefined;
    const { variant, rematchOf } = own;
    const player = { ...waiting.player, program: own.player.program, id: { not: playerId, equals: only } };
    const where = { ...waiting, variant, rematchOf, player };
    const rivals = await transaction.seeker.findMany({ where, include, orderBy: { since: 'asc' } });
    const mean = ({ player }: typeof own): number =>
      (player.ratings.find((each) => each.variant === variant) ?? UNRATED).mean;
    const gap = (rival: typeof own): number => Math.abs(mean(rival) - mean(own));
    return rivals.sort((one, other) => gap(one) - gap(other))[0]?.playerId;
  }

  private async pair(playerId: string, variant: VariantId): Promise<void> {
    const { database, limits, readyDeals } = this.parts;
    if (!(await this.rivalOf(database, playerId))) return;
    await limits.spend('games', playerId);
    // Found before any lock is held, since it may take a search.
    const deal = await readyDeals.take(variant);
    for (;;) {
      const rivalId = await this.rivalOf(database, playerId);
      if (!rivalId || (await this.begin(playerId, rivalId, deal))) return;
    }
  }

  /** False if the rival has been taken or has left meanwhile, so that another should be tried. */
  private async begin(playerId: string, rivalId: string, deal: NewDeal): Promise<boolean> {
    const { database, clock } = this.parts;
    const playerIds = [rivalId, playerId];
    let rematchOf: string | null = null;
    const settled = await database.$transaction(async (transaction) => {
      await lockPlayers(transaction, playerIds);
      const own = await transaction.seeker.findUnique({ where: { playerId, variant: deal.variant } });
      if (!own) return true;
      if (!(await this.rivalOf(transaction, playerId, rivalId))) return false;
      await transaction.seeker.deleteMany({ where: { playerId: { in: playerIds } } });
      ({ rematchOf } = own);
      const [earlier] = rematchOf ? await findContests(transaction, { id: rematchOf }) : [];
      const terms = { ...TERMS, variant: deal.variant };
      const now = clock();
      const match = await createContest(transaction, {
        terms,
        entrants: playerIds.map((playerId) => ({ playerId })),
        now,
        rated: true,
        seriesId: earlier?.seriesId,
      });
      await startContest(transaction, match, deal, now + COUNTDOWN);
      if (earlier) await changeContest(transaction, earlier.id, { rematchId: match.id });
      return true;
    });
    this.announce(rematchOf);
    return settled;
  }

  /** The page of a finished match shows who wants a rematch. */
  private announce(rematchOf: string | null | undefined): void {
    if (rematchOf) this.parts.news.changed(`race:${rematchOf}`);
  }
}
