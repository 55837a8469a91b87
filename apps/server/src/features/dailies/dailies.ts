import { DAILY_VARIANT_IDS, type VariantId } from '@spinneret/engine';
import { resumeOrTry } from '../../core/games/resuming.ts';
import { type Database, serviceBeganAt } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { Lanes } from '../../platform/lanes.ts';
import { type NewDeal, storeDeal } from '../../core/games/deals.ts';
import type { Solver } from '../../core/solving/solver.ts';
import { type Clock, DAY, HOUR, dateOf } from '../../platform/time.ts';
import { closesAt, openDates, opensAt } from './days.ts';

/** One stored, proven deal for each date and variant. */
export class Dailies {
  private readonly making = new Lanes(1);

  constructor(
    private readonly database: Database,
    private readonly solver: Solver,
    private readonly clock: Clock,
  ) {}

  /** A year before the service began. */
  async firstDate(): Promise<string> {
    const beganAt = await serviceBeganAt(this.database, this.clock());
    return dateOf(beganAt.getTime() - 366 * DAY);
  }

  async requireOpened(date: string): Promise<void> {
    if (this.clock() < opensAt(date)) throw new Failure('not_found', 'error.dailyNotOpen', { date });
    if (this.clock() < closesAt(date)) return;
    const first = await this.firstDate();
    if (date < first) throw new Failure('not_found', 'error.dailyTooOld', { firstDate: first });
  }

  /** The player's unfinished game of a daily, or a new one. Only their first on these cards ranks. */
  async gameFor(playerId: string, address: string, date: string, variant: VariantId): Promise<string> {
    await this.requireOpened(date);
    const dealId = (await this.stored(date, variant)) ?? (await this.makeNow(date, variant, address));
    const wanted = { playerId, origin: 'daily', dealId, closesAt: closesAt(date) } as const;
    return (await this.database.$transaction((transaction) => resumeOrTry(transaction, this.clock, wanted))).id;
  }

  /** Makes the deals that are open, or will be within hours. */
  async makeAhead(): Promise<void> {
    const now = this.clock();
    for (const date of new Set([dateOf(now), ...openDates(now), ...openDates(now + 6 * HOUR)])) {
      for (const variant of DAILY_VARIANT_IDS) {
        if (await this.stored(date, variant)) continue;
        await this.store(date, await this.solver.prepare('winnableDeal', { variant, shorten: true }));
      }
    }
  }

  private async stored(date: string, variant: VariantId): Promise<string | undefined> {
    return (await this.database.daily.findUnique({ where: { date_variant: { date, variant } } }))?.dealId;
  }

  /** All who ask at once wait for the same search. */
  private makeNow(date: string, variant: VariantId, address: string): Promise<string> {
    const search = (): Promise<NewDeal> => this.solver.ask('winnableDeal', { variant, shorten: true }, { address });
    return this.making.share(
      `${date}/${variant}`,
      async () => (await this.stored(date, variant)) ?? this.store(date, await search()),
    );
  }

  /** If another node got there first, its deal stands, and the clean-up takes this one. */
  private store(date: string, deal: NewDeal): Promise<string> {
    const { variant } = deal;
    return this.database.$transaction(async (transaction) => {
      const { id } = await storeDeal(transaction, deal);
      await transaction.daily.createMany({ data: { date, variant, dealId: id }, skipDuplicates: true });
      return (await transaction.daily.findUniqueOrThrow({ where: { date_variant: { date, variant } } })).dealId;
    });
  }
}
