import type { Feature } from '../../core/core.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { uploadRoutes } from './uploads.ts';

/**
 * A device that lost an answer, and then its cookie, has sent one game as two players. Once they are merged the first
 * copy stands. The second stays only if others were challenged to it.
 */
async function dropSecondCopies(transaction: Transaction, _fromId: string, intoId: string): Promise<void> {
  await transaction.$executeRaw`
    DELETE FROM games WHERE NOT offered AND id IN (
      SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY key, deal_id ORDER BY number) AS copy
        FROM games JOIN offline_games ON game_id = id WHERE player_id = ${intoId}
      ) AS copies WHERE copy > 1)`;
}

export const offline: Feature = { hooks: { mergePlayers: dropSecondCopies }, serve: uploadRoutes };
