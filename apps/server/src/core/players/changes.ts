import { rebuildStandings } from '../standings/standings.ts';
import { type Transaction, lock } from '../../platform/database/database.ts';

/** Moves all that one player has to another, and removes the first. The caller holds both locks. */
export async function joinPlayers(transaction: Transaction, fromId: string, intoId: string): Promise<void> {
  const moved = { where: { playerId: fromId }, data: { playerId: intoId } };
  const from = await transaction.player.findUniqueOrThrow({ where: { id: fromId } });
  // Joining must not show games that were played in private, nor undo the host's hiding.
  const kept = { ...(from.private && { private: true }), ...(from.hidden && { hidden: true }) };
  await transaction.player.update({ where: { id: intoId }, data: kept });
  await transaction.racer.deleteMany({
    where: { playerId: fromId, race: { startsAt: null, racers: { some: { playerId: intoId } } } },
  });
  await transaction.racer.updateMany(moved);
  await transaction.token.updateMany(moved);
  await transaction.game.updateMany(moved);
  await transaction.$executeRaw`
    UPDATE games SET ranked = false WHERE ranked AND id IN (
      SELECT id FROM (
        SELECT games.id, row_number() OVER (PARTITION BY fingerprint ORDER BY number) AS attempt
        FROM games JOIN deals ON deals.id = deal_id WHERE player_id = ${intoId}
      ) AS attempts WHERE attempt > 1)`;
  await transaction.player.delete({ where: { id: fromId } });
  await rebuildStandings(transaction, intoId);
}

/** Removes a player's data. Their race games stay, under no name, so that other people's races remain whole. */
export async function deletePlayer(transaction: Transaction, playerId: string, now: number): Promise<void> {
  await lock(transaction, 'player', playerId);
  await transaction.racer.deleteMany({ where: { playerId, gameId: null } });
  await transaction.token.deleteMany({ where: { playerId } });
  await transaction.code.deleteMany({ where: { playerId } });
  await transaction.game.deleteMany({ where: { playerId, racer: null } });
  if (await transaction.racer.count({ where: { playerId } })) {
    const data = { name: 'Former player', hidden: true, deletedAt: new Date(now) };
    await transaction.player.update({ where: { id: playerId }, data });
  } else {
    await transaction.player.deleteMany({ where: { id: playerId } });
  }
}
