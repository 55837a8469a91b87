import { originsWhere } from '@spinneret/protocol';
import type { Queries } from '../../platform/database/direct.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import type { AccessHooks, Asking, FirstTry, Ruling, Secret, Viewing } from './hooks.ts';

export interface DealRulings {
  rulings: Ruling[];
  /** What the same facts mean for someone who has never played these cards. */
  forStrangers: Ruling[];
  /** Whether another game on these cards was dealt to one player alone, and is ranked and in play. */
  rankedElsewhere: boolean;
}

interface DealFacts extends Pick<DealRulings, 'rankedElsewhere'> {
  facts: unknown[];
  firstTry: FirstTry | null;
}

/** Secrets follow the cards, whatever variant or layout a copy of them claims. */
const COPIES = Prisma.sql`SELECT id FROM copies`;
const RANKED_ALONE = Prisma.join(originsWhere(({ ranks, compared }) => ranks && !compared));

export function secretsOf(hooks: readonly AccessHooks[]): Secret<unknown>[] {
  return hooks.flatMap(({ secret }) => secret ?? []);
}

/** A query for one value: what every hook knows of the cards with this fingerprint. */
export function askingHooks(secrets: Secret<unknown>[], asking: Asking, fingerprint: Prisma.Sql): Prisma.Sql {
  const rows = secrets.map((secret) => Prisma.sql`(SELECT to_json(row) FROM (${secret.facts(COPIES, asking)}) AS row)`);
  // Games are gathered by their deal first. Otherwise Postgres walks all of the viewer's, or all that are in play.
  return Prisma.sql`
    WITH copies AS (SELECT id FROM deals AS copy WHERE copy.fingerprint = ${fingerprint}),
      tries AS MATERIALIZED (
        SELECT number, status FROM games WHERE deal_id IN (${COPIES}) AND player_id = ${asking.viewerId}),
      originals AS MATERIALIZED (
        SELECT id, ranked, status FROM games WHERE deal_id IN (${COPIES}) AND origin IN (${RANKED_ALONE}))
    SELECT json_build_object('facts', json_build_array(${Prisma.join(rows)}),
      'firstTry', (SELECT CASE status WHEN 'playing' THEN 'playing' ELSE 'ended' END FROM tries ORDER BY number LIMIT 1),
      'rankedElsewhere', EXISTS (SELECT FROM originals WHERE ranked AND status = 'playing' AND id <> ${asking.gameId}))`;
}

/** What the answer to `askingHooks` means. */
export function rulingsOf(secrets: Secret<unknown>[], viewing: Viewing, answer: unknown): DealRulings {
  const { facts, firstTry, rankedElsewhere } = answer as DealFacts;
  const rule = (asked: Viewing, tried: FirstTry): Ruling[] =>
    secrets.flatMap((secret, index) => (facts[index] ? secret.rule(facts[index], asked, tried) : []));
  return {
    rulings: rule(viewing, firstTry ?? 'none'),
    forStrangers: rule({ ...viewing, viewerId: null }, 'none'),
    rankedElsewhere,
  };
}

export async function findRulings(
  database: Queries,
  secrets: Secret<unknown>[],
  viewing: Viewing,
  fingerprint: string,
): Promise<DealRulings> {
  const query = askingHooks(
    secrets,
    { gameId: viewing.game.id, viewerId: viewing.viewerId },
    Prisma.sql`${fingerprint}`,
  );
  const [{ answer }] = await database.$queryRaw<[{ answer: unknown }]>`SELECT (${query}) AS answer`;
  return rulingsOf(secrets, viewing, answer);
}
