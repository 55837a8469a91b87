import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
import type { NewDeal } from '../games/deals.ts';
import type { Solver, Waiter } from './solver.ts';

const FEWEST_READY = 2;
const MOST_READY = 12;

/**
 * Proven deals of each variant, so that a new game does not wait. Each is given out once. A variant's stock grows with
 * the demand for it, so a node spends little on games that nobody plays there.
 */
export class ReadyDeals {
  private readonly ready: NewDeal[] = [];
  private readonly taken = new Map<VariantId, number>();

  constructor(private readonly solver: Solver) {}

  async take(variant: VariantId, waiter?: Waiter): Promise<NewDeal> {
    this.taken.set(variant, (this.taken.get(variant) ?? 0) + 1);
    const index = this.ready.findIndex((deal) => deal.variant === variant);
    const [deal] = index >= 0 ? this.ready.splice(index, 1) : [];
    return deal ?? this.solver.ask('winnableDeal', { variant }, waiter);
  }

  /** Chooses afresh after each proof, so that a game that runs out meanwhile is next. */
  async refill(): Promise<void> {
    for (let variant = this.neediest(); variant; variant = this.neediest()) {
      this.ready.push(await this.solver.prepare('winnableDeal', { variant }));
    }
  }

  /** Of the variants that lack deals, the one that holds fewest, and of those the one most asked for. */
  private neediest(): VariantId | undefined {
    const stocks = VARIANT_IDS.map((variant) => ({
      variant,
      held: this.ready.filter((deal) => deal.variant === variant).length,
      wanted: Math.min(MOST_READY, FEWEST_READY + (this.taken.get(variant) ?? 0)),
    }));
    return stocks
      .filter(({ held, wanted }) => held < wanted)
      .sort((one, other) => one.held - other.held || other.wanted - one.wanted)[0]?.variant;
  }
}
