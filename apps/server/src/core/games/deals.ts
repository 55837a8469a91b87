import { type Position, type Variant, VARIANTS, type VariantId, facesOf } from '@spinneret/engine';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import { type Deal, Prisma } from '../../platform/database/generated/client.ts';
import { hashOf } from '../../platform/random.ts';

export interface NewDeal {
  variant: VariantId;
  start: Position;
  seed: string | null;
  /** Actions with spaces between. */
  solution: string | null;
  /** The fingerprint of a stored deal that this one is in disguise. */
  copyOf?: string;
}

/** A stored deal, as far as starting a game needs it. */
export interface StoredDeal {
  id: string;
  variant: Variant;
  start: Position;
}

/** A position was checked before it was stored. */
export function readDeal({ id, variant, start }: Pick<Deal, 'id' | 'variant' | 'start'>): StoredDeal {
  return { id, variant: VARIANTS[variant as VariantId], start: start as unknown as Position };
}

export function fingerprintOf(start: Position): string {
  return hashOf(facesOf(start).join(''));
}

/** A deal as it will be stored, and the statement that stores it. One that is there keeps its seed and any solution. */
export function storingDeal(deal: NewDeal): [StoredDeal, Prisma.Sql] {
  const { variant, seed, solution, start, copyOf } = deal;
  const cards = JSON.stringify({ columns: start.columns, stock: start.stock, collected: start.collected });
  const id = hashOf(`${variant}\n${cards}`);
  // The update also locks a stored row against the clean-up.
  const statement = Prisma.sql`
    INSERT INTO deals (id, fingerprint, variant, seed, start, solution)
    VALUES (${id}, ${copyOf ?? fingerprintOf(start)}, ${variant}, ${seed}, ${cards}::jsonb, ${solution})
    ON CONFLICT (id) DO UPDATE
      SET fingerprint = coalesce(${copyOf ?? null}, deals.fingerprint), solution = coalesce(deals.solution, excluded.solution)`;
  return [{ id, variant: VARIANTS[variant], start }, statement];
}

/** Use the deal in the same transaction, or the clean-up may take it. */
export async function storeDeal(transaction: Queries, deal: NewDeal): Promise<StoredDeal> {
  const [stored, statement] = storingDeal(deal);
  await transaction.$executeRaw(statement);
  return stored;
}

export async function deleteUnusedDeals(database: Transaction, kept: Prisma.DealWhereInput[]): Promise<void> {
  await database.deal.deleteMany({ where: { games: { none: {} }, NOT: kept } });
}
