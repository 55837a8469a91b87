import { setImmediate } from 'node:timers/promises';
import type { Pool } from 'pg';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Failure } from './failure.ts';
import { Lanes } from './lanes.ts';
import { SECOND } from './time.ts';

export const MAX_BODY_BYTES = 256 * 1024;
export const MAX_MESSAGE_BYTES = 4 * 1024;
export const MAX_NESTING = 8;
export const MAX_FOLLOWS = 64;
export const MAX_TOKENS = 100;
export const MAX_SOCKETS = 1000;

/** An address has this many requests in hand, so it never holds all the database's connections. The rest wait. */
const TURNS = 4;
const MAX_WAITING = 4000;
/**
 * A request that waits for the solver, or for a slow line, must not keep its turn from the rest of a classroom.
 * While the database is busy it does keep it, since that may be what it waits for.
 */
const LONGEST_TURN = SECOND;
const MEGABYTE = 1024 * 1024;
/** The points that a wrong code costs. The limiter counts in whole numbers, and some codes cost less. */
const GUESS = 10;

/** Counted on each node. Those by address leave room for three hundred people behind one. */
const RATES = {
  // By address.
  requests: { points: 12_000, duration: 60 },
  players: { points: 600, duration: 600 },
  guesses: { points: 60 * GUESS, duration: 600 },
  pictures: { points: 30, duration: 60 },
  received: { points: 4 * MEGABYTE, duration: 60 },
  sent: { points: 32 * MEGABYTE, duration: 10 },
  // The actions that come with a copy, an import or an upload.
  stored: { points: 200_000, duration: 600 },
  // An action counts once more for each of the address's own sockets that is told of it.
  deliveries: { points: 5000, duration: 1 },
  // By player. A held-down key repeats about 30 times a second.
  actions: { points: 300, duration: 5 },
  games: { points: 60, duration: 60 },
  races: { points: 30, duration: 600 },
  clubs: { points: 60, duration: 600 },
  // A long journey's games arrive together.
  uploads: { points: 240, duration: 60 },
  solver: { points: 20, duration: 60 },
  downloads: { points: 5, duration: 600 },
  // By player, and by address too, since new players are free.
  reports: { points: 20, duration: 600 },
  // By socket.
  events: { points: 300, duration: 10 },
  refusals: { points: 1000, duration: 10 },
};

type Rate = keyof typeof RATES;

function tooFast(rate: Rate, { msBeforeNext }: RateLimiterRes): Failure {
  return new Failure('too_fast', `error.tooFast.${rate}`, { seconds: Math.ceil(msBeforeNext / 1000) });
}

export class Limits {
  private readonly limiters = new Map<string, RateLimiterMemory>();
  private readonly turns = new Lanes(TURNS);

  constructor(
    readonly enabled: boolean,
    private readonly pool: Pick<Pool, 'totalCount' | 'idleCount'> & { options: { max: number } },
  ) {
    if (!enabled) return;
    for (const [rate, options] of Object.entries(RATES)) this.limiters.set(rate, new RateLimiterMemory(options));
  }

  async spend(rate: Rate, key: string, cost = 1): Promise<void> {
    try {
      await this.limiters.get(rate)?.consume(key, cost);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes ? tooFast(rate, refusal) : refusal;
    }
  }

  /** The size of an answer is known only afterwards, so it counts against the address's next turn. */
  sent(address: string, bytes: number): void {
    void this.limiters.get('sent')?.penalty(address, bytes);
  }

  /** Waits for one of an address's turns, and gives the way to end it. */
  private async enter(address: string): Promise<() => void> {
    if (!this.enabled) return () => undefined;
    const leave = await new Promise<() => void>((admit) => {
      // The next is let in on the event loop's next turn, so that other people's messages come between.
      void this.turns.run(address, () => new Promise<void>(admit).then(() => setImmediate()));
    });
    const end = (): void => (clearInterval(timer), leave());
    const timer = setInterval(() => {
      if (this.pool.totalCount - this.pool.idleCount < Math.min(TURNS, this.pool.options.max)) end();
    }, LONGEST_TURN).unref();
    return end;
  }

  /** Lets a request in when its turn comes, or refuses it. */
  async admit(address: string): Promise<() => void> {
    await this.spend('requests', address);
    if (this.turns.size(address) >= MAX_WAITING)
      throw new Failure('too_fast', 'error.tooFast.requests', { seconds: 1 });
    const leave = await this.enter(address);
    await this.spend('sent', address, 0).catch((refusal: unknown) => {
      leave();
      throw refusal;
    });
    return leave;
  }

  /** For each step of a long answer, which must not be refused halfway. */
  async inTurn<Value>(address: string, step: () => Promise<Value>): Promise<Value> {
    const leave = await this.enter(address);
    return step().finally(leave);
  }

  /** Looks a code up. The guess is paid for first, so that many at once gain nothing, and refunded if it was right. */
  async guess<Value>(address: string, lookUp: () => Promise<Value>, share = 1): Promise<Value> {
    await this.spend('guesses', address, share * GUESS);
    const value = await lookUp();
    await this.limiters.get('guesses')?.reward(address, share * GUESS);
    return value;
  }
}
