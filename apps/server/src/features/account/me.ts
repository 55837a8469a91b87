import type { Me } from '@spinneret/protocol';
import { whereLeftOff } from '../../core/games/history.ts';
import { requirePlayer } from '../../core/players/players.ts';
import type { Database } from '../../platform/database/database.ts';

export async function describeMe(database: Database, playerId: string): Promise<Me> {
  const {
    id,
    name,
    showOnWatch,
    program,
    nameLocked,
    moderator,
    private: inPrivate,
  } = await requirePlayer(database, playerId);
  const hasRecoveryCode = (await database.code.count({ where: { playerId, kind: 'recovery' } })) > 0;
  const leftOff = await whereLeftOff(database, id);
  return { id, name, private: inPrivate, showOnWatch, program, nameLocked, moderator, hasRecoveryCode, ...leftOff };
}
