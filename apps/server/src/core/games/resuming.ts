import { type Database, type Transaction, lock } from '../../platform/database/database.ts';
import type { Clock } from '../../platform/time.ts';
import { readDeal } from './deals.ts';
import { type NewGame, insertGame } from './new-game.ts';
import { type WhichGames, findGames } from './queries.ts';

/** Stores a new game, unless its player has one in play that is `alike`. Gives the id of either. */
export function resumeOrBegin(database: Database, game: NewGame, alike: WhichGames | undefined): Promise<string> {
  const { playerId } = game;
  return database.$transaction(async (transaction) => {
    await lock(transaction, 'player', playerId);
    const [unfinished] = alike ? await findGames(transaction, { ...alike, playerId, status: 'playing' }, 1) : [];
    return unfinished?.id ?? insertGame(transaction, game);
  });
}

/** A game on a deal that many play until it closes, as a daily's or a round's. */
interface Try extends Pick<NewGame, 'playerId' | 'origin'> {
  dealId: string;
  closesAt: number;
  /** For the try that counts. */
  rules?: Pick<NewGame, 'undoAllowed' | 'hintsAllowed'>;
}

/** The player's unfinished game on the deal, or a new one. Only their first on these cards counts. */
export async function resumeOrTry(
  transaction: Transaction,
  clock: Clock,
  { playerId, origin, dealId, closesAt, rules }: Try,
): Promise<{ id: string; beganFirstTry: boolean }> {
  await lock(transaction, 'player', playerId);
  const deal = await transaction.deal.findUniqueOrThrow({ where: { id: dealId } });
  const games = await findGames(transaction, { playerId, deal: { fingerprint: deal.fingerprint } });
  const now = clock();
  const unfinished = games.findLast(
    (game) => game.dealId === dealId && game.status === 'playing' && now < (game.deadline?.getTime() ?? Infinity),
  );
  if (unfinished) return { id: unfinished.id, beganFirstTry: false };
  const beganFirstTry = games.length === 0 && now < closesAt;
  const terms = beganFirstTry ? { ...rules, deadline: closesAt } : { practice: true };
  const id = await insertGame(transaction, { playerId, origin, deal: readDeal(deal), beganAt: now, ...terms });
  return { id, beganFirstTry };
}
