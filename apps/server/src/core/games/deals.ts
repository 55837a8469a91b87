import {
  type Position,
  type Variant,
  VARIANTS,
  type VariantId,
  facesOf,
  parsePosition,
  unwrap,
} from '@spinneret/engine';
import type { Transaction } from '../../platform/database/database.ts';
import type { Deal } from '../../platform/database/generated/client.ts';
import { hashOf } from '../../platform/random.ts';

export interface NewDeal {
  variant: VariantId;
  start: Position;
  seed: string | null;
  /** Actions with spaces between. */
  solution: string | null;
}

/** A stored deal, as far as starting a game needs it. */
export interface StoredDeal {
  id: string;
  variant: Variant;
  start: Position;
}

export function readDeal({ id, variant, start }: Pick<Deal, 'id' | 'variant' | 'start'>): StoredDeal {
  const rules = VARIANTS[variant as VariantId];
  return { id, variant: rules, start: unwrap(parsePosition(rules, start)) };
}

/** A deal that is already stored stays as it is. Use it in the same transaction, or the clean-up may take it. */
export async function storeDeal(transaction: Transaction, deal: NewDeal): Promise<StoredDeal> {
  const { variant, seed, solution, start } = deal;
  const cards = JSON.stringify({ columns: start.columns, stock: start.stock, collected: start.collected });
  const id = hashOf(`${variant}\n${cards}`);
  // The update changes nothing, but locks a stored row against the clean-up.
  await transaction.$executeRaw`
    INSERT INTO deals (id, fingerprint, variant, seed, start, solution)
    VALUES (${id}, ${hashOf(facesOf(start).join(''))}, ${variant}, ${seed}, ${cards}::jsonb, ${solution})
    ON CONFLICT (id) DO UPDATE SET variant = excluded.variant WHERE false`;
  return { id, variant: VARIANTS[variant], start };
}
