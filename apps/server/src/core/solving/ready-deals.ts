import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
import type { NewDeal } from '../games/deals.ts';
import type { Solver } from './solver.ts';

const KEPT_READY = 3;

/** A few proven deals of each variant, so that a new game seldom waits. Each is given out once. */
export class ReadyDeals {
  private readonly ready: NewDeal[] = [];

  constructor(private readonly solver: Solver) {}

  async take(variant: VariantId, signal?: AbortSignal): Promise<NewDeal> {
    const index = this.ready.findIndex((deal) => deal.variant === variant);
    const [deal] = index >= 0 ? this.ready.splice(index, 1) : [];
    return deal ?? this.solver.ask('winnableDeal', { variant }, signal);
  }

  /** Gives every variant one deal before any gets a second. */
  async refill(): Promise<void> {
    for (let level = 1; level <= KEPT_READY; level++) {
      for (const variant of VARIANT_IDS) {
        const held = this.ready.filter((deal) => deal.variant === variant).length;
        if (held < level) this.ready.push(await this.solver.prepare('winnableDeal', { variant }));
      }
    }
  }
}
