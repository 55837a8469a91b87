import type { Club, RoundRules } from '@spinneret/protocol';
import { DAY } from '../platform/time.ts';
import { play, stockDeal, variant } from './games.ts';
import type { Someone, TestPlayer, TestServer } from './server.ts';

type Identified = { id: string };

export function join(who: Someone, { id, code }: Pick<Club, 'id' | 'code'>) {
  return who.api('POST /clubs/:id/members', { params: { id }, body: { code } });
}

export function remove(who: Someone, club: Identified, member: Identified) {
  return who.api('DELETE /clubs/:id/members/:playerId', { params: { id: club.id, playerId: member.id } });
}

export function readClub(who: Someone, { id }: Identified) {
  return who.api('GET /clubs/:id', { params: { id } });
}

/** A club of new players with these names, who join a second apart. The first is its organiser. */
export async function clubOf(server: TestServer, ...names: string[]) {
  const members: TestPlayer[] = [];
  for (const name of names) members.push(await server.player(name));
  const club = await members[0].api('POST /clubs', { body: { name: 'Cousins' } });
  for (const member of members.slice(1)) {
    server.now += 1000;
    await join(member, club);
  }
  return { club, members, params: { id: club.id } };
}

/** A round on a short deal, open for a day. */
export async function newRound(
  server: TestServer,
  who: Someone,
  club: Identified,
  terms: Partial<RoundRules & { closesAt: number }> = {},
) {
  const deal = stockDeal(server);
  const body = { variant, closesAt: server.now + DAY, ...terms } as const;
  return { ...(await who.api('POST /clubs/:id/rounds', { params: { id: club.id }, body })), deal };
}

export async function playRound(who: Someone, { id }: Identified, ...actions: string[]) {
  return play(who, await who.api('POST /rounds/:id/games', { params: { id }, body: {} }), ...actions);
}

export async function namesOnBoard(who: Someone, { id }: Identified) {
  const { entries } = await who.api('GET /rounds/:id/leaderboard', { params: { id } });
  return entries.map(({ player }) => player.name);
}

/** Merges one player into another, as a second device does. */
export async function mergePlayers(from: TestPlayer, into: TestPlayer) {
  const { code } = await into.api('POST /me/transfer-code', { body: {} });
  await from.api('POST /codes/use', { body: { code } });
}
