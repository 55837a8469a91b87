import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Failure } from './failure.ts';

export const MAX_BODY_BYTES = 256 * 1024;
export const MAX_MESSAGE_BYTES = 4 * 1024;
export const MAX_NESTING = 8;
export const MAX_FOLLOWS = 64;
export const MAX_TOKENS = 100;

/** Counted on each node. Those by address leave room for a classroom behind one. */
const RATES = {
  // By address.
  requests: { points: 12_000, duration: 60 },
  players: { points: 300, duration: 600 },
  guesses: { points: 60, duration: 600 },
  // By player. A held-down key repeats about 30 times a second.
  actions: { points: 300, duration: 5 },
  games: { points: 60, duration: 60 },
  races: { points: 30, duration: 600 },
  solver: { points: 20, duration: 60 },
  downloads: { points: 5, duration: 600 },
  // By socket.
  events: { points: 300, duration: 10 },
};

type Rate = keyof typeof RATES;

function tooFast(rate: Rate, { msBeforeNext }: RateLimiterRes): Failure {
  return new Failure('too_fast', `error.tooFast.${rate}`, { seconds: Math.ceil(msBeforeNext / 1000) });
}

export class Limits {
  private readonly limiters = new Map<string, RateLimiterMemory>();

  constructor(enabled: boolean) {
    if (!enabled) return;
    for (const [rate, options] of Object.entries(RATES)) this.limiters.set(rate, new RateLimiterMemory(options));
  }

  async spend(rate: Rate, key: string): Promise<void> {
    try {
      await this.limiters.get(rate)?.consume(key);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes ? tooFast(rate, refusal) : refusal;
    }
  }

  /** Looks a code up. The guess is paid for first, so that many at once gain nothing, and refunded if it was right. */
  async guess<Value>(address: string, lookUp: () => Promise<Value>): Promise<Value> {
    await this.spend('guesses', address);
    const value = await lookUp();
    await this.limiters.get('guesses')?.reward(address);
    return value;
  }
}
