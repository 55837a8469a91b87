import type { VariantId } from '@spinneret/engine';
import { randomDeal } from '../core/solving/random-deal.ts';
import { WIN, play, shortDeal, stockDeal, variant } from './games.ts';
import type { Someone, TestServer } from './server.ts';

export async function ask(who: Someone, rematchOf?: string, game: VariantId = variant) {
  return (await who.api('POST /pairings', { body: { variant: game, rematchOf } })).raceId;
}

/** A running quick match on a short deal, and its games in the order of the players. */
export async function runMatch(server: TestServer, [first, second]: Someone[], deal = shortDeal()) {
  stockDeal(server, deal);
  await ask(first, undefined, deal.variant);
  const params = { id: await ask(second, undefined, deal.variant) };
  const reread = () => server.stranger.api('GET /races/:id', { params });
  server.now = (await reread()).startsAt;
  const games = (await reread()).players.map(({ gameId }) => ({ id: gameId }));
  return { id: params.id, games, reread, outcome: () => server.stranger.api('GET /matches/:id', { params }) };
}

/** A whole match, which both really play and the first wins. */
export async function beat(server: TestServer, winner: Someone, loser: Someone) {
  const match = await runMatch(server, [winner, loser]);
  await play(loser, match.games[1], WIN[0], 'resign');
  await play(winner, match.games[0], ...WIN);
  server.now += 1;
  return match;
}

/** A match on a whole deal, in which both deal once and resign. The second loses by an undo. */
export async function outlast(server: TestServer, winner: Someone, loser: Someone) {
  const { games } = await runMatch(server, [winner, loser], randomDeal(variant));
  await play(loser, games[1], 'deal', 'undo', 'resign');
  await play(winner, games[0], 'deal', 'resign');
  server.now += 1;
}

export async function ratingOf(who: Someone) {
  return (await who.api('GET /ratings/:variant', { params: { variant } })).own;
}
