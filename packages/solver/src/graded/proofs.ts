// The winning lines are a hundred times the size of the lists, so no browser fetches them.
import { type Play, type Variant, type VariantId, parseAction, unwrap } from '@spinneret/engine';
import type { GradedDeal } from './deals.ts';
import { disguisePlay } from './disguise.ts';
import proofs from './proofs.json' with { type: 'json' };

const PROOFS: Partial<Record<VariantId, Record<string, string>>> = proofs;

export function proofOf({ id }: Variant, { number, disguise }: GradedDeal): Play[] {
  return PROOFS[id]![number]!.split(' ').map((play) => disguisePlay(unwrap(parseAction(play)) as Play, disguise));
}
