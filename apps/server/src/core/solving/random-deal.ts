import { randomBytes } from 'node:crypto';
import { VARIANTS, type VariantId, dealFromSeed, parseSeed, unwrap } from '@spinneret/engine';
import type { NewDeal } from '../games/deals.ts';

/** The seed has 128 bits, since the opening cards would give a short one away. */
export function randomDeal(variant: VariantId): NewDeal {
  const seed = unwrap(parseSeed(randomBytes(16).toString('hex')));
  return { variant, seed, start: dealFromSeed(VARIANTS[variant], seed), solution: null };
}
