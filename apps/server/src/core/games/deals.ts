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
  /** The fingerprint of a stored deal that this one is in disguise. */
  copyOf?: string;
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

export function fingerprintOf(start: Position): string {
  return hashOf(facesOf(start).join(''));
}

/** A stored deal keeps its seed and its solution. Use it in the same transaction, or the clean-up may take it. */
export async function storeDeal(transaction: Transaction, deal: NewDeal): Promise<StoredDeal> {
  const { variant, seed, solution, start, copyOf } = deal;
  const cards = JSON.stringify({ columns: start.columns, stock: start.stock, collected: start.collected });
  const id = hashOf(`${variant}\n${cards}`);
  // Even where the update changes nothing, it locks a stored row against the clean-up.
  await transaction.$executeRaw`
    INSERT INTO deals (id, fingerprint, variant, seed, start, solution)
    VALUES (${id}, ${copyOf ?? fingerprintOf(start)}, ${variant}, ${seed}, ${cards}::jsonb, ${solution})
    ON CONFLICT (id) DO UPDATE SET fingerprint = excluded.fingerprint WHERE ${copyOf !== undefined}`;
  return { id, variant: VARIANTS[variant], start };
}
