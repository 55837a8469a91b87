import { readAliases, setSeats } from '../../core/contests/entrants.ts';
import { unusedNames } from '../../core/players/names.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Contest as ContestRow } from '../../platform/database/generated/client.ts';
import { languageFor } from '../../platform/languages.ts';

/** In a race of made-up names, gives one to each racer who lacks it, removed or not. No two in its rematches are alike. */
export async function giveAliases(transaction: Transaction, race: ContestRow): Promise<void> {
  if (!race.madeUpNames) return;
  const { seriesId } = race;
  const { taken, unnamed } = await readAliases(transaction, race);
  const removed = await transaction.removedRacer.findMany({ where: { seriesId } });
  const names = unusedNames(
    languageFor(race.language),
    new Set([...taken, ...removed.flatMap(({ alias }) => alias ?? [])]),
  );
  const aliases = unnamed.map((seat) => ({ seat, value: names.next().value }));
  await setSeats(transaction, race.id, 'alias', aliases);
  for (const { playerId } of removed.filter(({ alias }) => alias === null)) {
    await transaction.removedRacer.updateMany({ where: { seriesId, playerId }, data: { alias: names.next().value } });
  }
}
