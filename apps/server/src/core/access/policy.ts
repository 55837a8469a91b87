import type { Queries } from '../../platform/database/direct.ts';
import { Prisma } from '../../platform/database/generated/client.ts';
import type { Clock } from '../../platform/time.ts';
import type { Access, AccessQuery, Policy } from '../games/ports.ts';
import type { FullRow } from '../games/rows.ts';
import type { AccessHooks, Ruling } from './hooks.ts';
import { type DealRulings, askingHooks, findRulings, rulingsOf, secretsOf } from './rulings.ts';

function decide(
  game: FullRow,
  viewerId: string | null,
  { rulings, forStrangers, rankedElsewhere }: DealRulings,
): Access {
  const ruled = (limit: keyof Ruling): boolean => rulings.some((ruling) => ruling[limit]);
  const owner = game.playerId === viewerId;
  const ended = game.status !== 'playing';
  // The player's own wish. Offering a game to others sets it aside.
  const admitted = owner || !game.player.private || game.offered || ruled('published');
  // From everyone, since the ranked game's player could ask without their token.
  const dealSecret = rankedElsewhere || ruled('dealSecret');
  const record = ended && admitted && !dealSecret;
  const [hiding, alsoHiding] = rulings.filter(({ early, tablesSecret }) => early || tablesSecret);
  const access: Access = {
    progress: admitted || ended,
    table: !ruled('early') && (owner || (admitted && !ruled('tablesSecret'))),
    record,
    share: record && !forStrangers.some((ruling) => ruling.dealSecret),
    peek: owner && !ended && !dealSecret,
    restart: owner && !ruled('oneGame'),
    revealedBy: (!owner && admitted && !alsoHiding && hiding?.revealedBy) || null,
    dailyDate: null,
    raceId: null,
  };
  return rulings.reduce((sofar, { belongsTo }) => ({ ...sofar, ...belongsTo }), access);
}

/** The one place that says who may see what. */
export function secretsPolicy(database: Queries, clock: Clock, hooks: readonly AccessHooks[]): Policy {
  const secrets = secretsOf(hooks);
  return async (game, viewerId) => {
    const viewing = { game, viewerId, now: clock() };
    return decide(game, viewerId, await findRulings(database, secrets, viewing, game.deal.fingerprint));
  };
}

/** The same policy, for a reader that asks as it reads the game. */
export function accessQuery(clock: Clock, hooks: readonly AccessHooks[]): AccessQuery {
  const secrets = secretsOf(hooks);
  const asking = { gameId: Prisma.raw('asked.game_id'), viewerId: Prisma.raw('asked.viewer_id') };
  return {
    query: askingHooks(secrets, asking, Prisma.raw('deals.fingerprint')),
    decide: (game, viewerId, answer) =>
      decide(game, viewerId, rulingsOf(secrets, { game, viewerId, now: clock() }, answer)),
  };
}

/** The games that a list may show to a viewer. A game's id leads to it, so private and aliased ones are left out. */
export function listedFor(viewerId: string | null, hooks: readonly AccessHooks[]): Prisma.GameWhereInput {
  const published = secretsOf(hooks).flatMap((secret) => secret.published ?? []);
  const open = { alias: null, OR: [{ player: { private: false } }, { offered: true }, ...published] };
  return { OR: [{ playerId: viewerId ?? '' }, open] };
}
