import type { Database } from '../../platform/database/database.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import type { Clock } from '../../platform/time.ts';
import type { Access, Policy } from '../games/ports.ts';
import type { AccessHooks, FirstTry, Ruling, Secret, Viewing } from './hooks.ts';

/** Secrets follow the cards, whatever variant or layout a copy of them claims. */
const COPIES = Prisma.sql`SELECT id FROM copies`;

async function rulingsOn(database: Database, secrets: Secret<unknown>[], viewing: Viewing): Promise<Ruling[]> {
  const rows = secrets.map(
    (secret) => Prisma.sql`(SELECT to_json(row) FROM (${secret.facts(COPIES, viewing)}) AS row)`,
  );
  // The viewer's games are gathered before they are sorted. Otherwise Postgres walks all their games in order.
  const [{ facts, firstTry }] = await database.$queryRaw<[{ facts: unknown[]; firstTry: FirstTry | null }]>`
    WITH copies AS (SELECT id FROM deals WHERE fingerprint = ${viewing.game.deal.fingerprint}),
      tries AS MATERIALIZED (
        SELECT number, status FROM games WHERE deal_id IN (${COPIES}) AND player_id = ${viewing.viewerId})
    SELECT json_build_array(${Prisma.join(rows)}) AS facts,
      (SELECT CASE status WHEN 'playing' THEN 'playing' ELSE 'ended' END FROM tries ORDER BY number LIMIT 1)
        AS "firstTry"`;
  return secrets.flatMap((secret, index) =>
    facts[index] ? secret.rule(facts[index], viewing, firstTry ?? 'none') : [],
  );
}

function decide({ game, viewerId }: Viewing, rulings: Ruling[]): Access {
  const ruled = (limit: keyof Ruling): boolean => rulings.some((ruling) => ruling[limit]);
  const owner = game.playerId === viewerId;
  const ended = game.status !== 'playing';
  // The player's own wish. Offering a game to others sets it aside.
  const admitted = owner || !game.player.private || game.offered || ruled('published');
  const access: Access = {
    table: !ruled('early') && (owner || (admitted && !ruled('tablesSecret'))),
    record: ended && admitted && !ruled('dealSecret'),
    peek: owner && !ended && !ruled('dealSecret'),
    restart: owner && !ruled('oneGame'),
    dailyDate: null,
    raceId: null,
  };
  return rulings.reduce((sofar, { belongsTo }) => ({ ...sofar, ...belongsTo }), access);
}

/** The one place that says who may see what. */
export function secretsPolicy(database: Database, clock: Clock, hooks: readonly AccessHooks[]): Policy {
  const secrets = hooks.flatMap(({ secret }) => secret ?? []);
  return async (game, viewerId) => {
    const viewing = { game, viewerId, now: clock() };
    return decide(viewing, await rulingsOn(database, secrets, viewing));
  };
}
