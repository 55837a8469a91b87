import type { VariantId } from '@spinneret/engine';
import { phrase } from '@spinneret/words';
import type { Secret } from '../../core/access/hooks.ts';
import type { Feature } from '../../core/core.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import { MINUTE } from '../../platform/time.ts';
import { dailyEntries } from './board.ts';
import { Dailies } from './dailies.ts';
import { closesAt, openDates } from './days.ts';
import { dailyPreviews } from './preview.ts';
import { dailyRoutes } from './routes.ts';

/** While its day is open, a daily is secret from all whose own first game of it has not ended. */
const secret: Secret<{ date: string; variant: VariantId }> = {
  facts: (deals) =>
    Prisma.sql`SELECT date, variant FROM dailies WHERE deal_id IN (${deals}) ORDER BY date DESC LIMIT 1`,
  rule({ date, variant }, { game, now }, firstTry) {
    const kept = now < closesAt(date) && firstTry !== 'ended';
    const published = game.ranked && game.status !== 'playing';
    const refusal = phrase('error.dailyFirst', { date, path: `/daily/${date}` });
    const revealedBy = { date, variant };
    return { tablesSecret: kept, revealedBy, dealSecret: kept, refusal, published, belongsTo: { dailyDate: date } };
  },
  guarded: (now) => Prisma.sql`SELECT deal_id FROM dailies WHERE date = ANY (${openDates(now)})`,
  published: { ranked: true, status: { not: 'playing' }, deal: { dailies: { some: {} } } },
};

export const dailies: Feature = {
  hooks: { secret, boardEntries: dailyEntries, keeps: { deals: { dailies: { some: {} } } } },
  previews: dailyPreviews,
  serve(handle, core) {
    const days = new Dailies(core.database, core.solver, core.clock);
    dailyRoutes(handle, days, core);
    if (core.settings.SOLVE_AHEAD) core.jobs.every(10 * MINUTE, () => days.makeAhead());
  },
};
