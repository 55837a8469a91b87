import { findContestRows, firstEntrantOf } from '../../core/contests/contests.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { found } from '../../platform/failure.ts';

/** A race's title, which is empty if it has none, with the first racer, who answers for it. */
export async function requireRace(
  database: Transaction,
  id: string,
): Promise<{ name: string; seriesId: string; playerId: string }> {
  const { title, seriesId } = found((await findContestRows(database, { id }))[0], 'error.noSuch.race');
  return { name: title ?? '', seriesId, playerId: found(await firstEntrantOf(database, id), 'error.noSuch.race') };
}
