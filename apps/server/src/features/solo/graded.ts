import { type Difficulty, VARIANTS, type VariantId, formatAction, isWhollyOpen } from '@spinneret/engine';
import { gradedDeal } from '@spinneret/solver/graded/deals';
import { proofOf } from '@spinneret/solver/graded/proofs';
import { phrase } from '@spinneret/words';
import type { NewDeal } from '../../core/games/deals.ts';
import { countGames } from '../../core/games/queries.ts';
import type { Database } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import { hashOf } from '../../platform/random.ts';

/** Each player goes round a grade's deals from a place of their own. */
export async function nextGradedDeal(
  database: Database,
  playerId: string,
  variant: VariantId,
  difficulty: Difficulty,
): Promise<NewDeal> {
  const rules = VARIANTS[variant];
  if (isWhollyOpen(rules)) {
    throw new Failure('invalid_input', 'error.notGraded', { game: phrase(`variant.${variant}`) });
  }
  const first = Buffer.from(hashOf(playerId), 'base64url').readUInt32BE();
  const dealt = await countGames(database, { playerId, variant, difficulty, origin: 'new' });
  const deal = gradedDeal(rules, difficulty, first + dealt);
  return { variant, start: deal.start, seed: null, solution: proofOf(rules, deal).map(formatAction).join(' ') };
}
