// What the features are timed on: one player and their friends, made through the API.
import { type Api, createApi } from '@spinneret/client';
import { type RecordNotation, VARIANTS, dealFromSeed, formatRecord, parseSeed, unwrap } from '@spinneret/engine';
import { USUAL_LENGTH, recordOf } from '../load/choices.ts';
import { gather } from '../load/crowds.ts';

const GAMES = 30;
const FRIENDS = 8;
const DAY = 86_400_000;
export const variant = 'spider-1';

/** Every visit begins at the table of `start`. */
type GameName = 'start' | 'playing' | 'ended' | 'watched';

export interface World {
  /** Every count and length is this many times the usual one. */
  scale: number;
  url: string;
  folder: string;
  token: string;
  api: Api;
  date: string;
  /** A game that was resigned. */
  record: RecordNotation;
  ids: Record<'me' | 'challenge' | 'club' | 'round' | 'season' | 'race' | GameName, string>;
}

async function newPlayer(url: string): Promise<{ id: string; token: string; api: Api }> {
  const { id, token } = await createApi({ url })('POST /players', { body: {} });
  return { id, token, api: createApi({ url, token }) };
}

async function giveUp(api: Api, game: Promise<{ id: string }>): Promise<string> {
  const { id } = await game;
  for (const [index, action] of ['deal', 'resign'].entries()) {
    await api('POST /games/:id/actions', { params: { id }, body: { seq: index + 1, action } });
  }
  return id;
}

function resigned(length: number, deal: number): RecordNotation {
  const record = recordOf(length - 1, deal);
  return { ...record, actions: [...record.actions, 'resign'] };
}

/** Deals of four suits, with no actions. */
export function freshRecords(count: number): RecordNotation[] {
  const rules = VARIANTS['spider-4'];
  return Array.from({ length: count }, (_, index) =>
    formatRecord({ variant: rules, start: dealFromSeed(rules, unwrap(parseSeed(`features-${index}`))), actions: [] }),
  );
}

export async function makeWorld(url: string, folder: string, scale: number): Promise<World> {
  const { id: me, token, api } = await newPlayer(url);
  const date = new Date().toISOString().slice(0, 10);
  const imported = async (by: Api, record: RecordNotation): Promise<string> =>
    (await by('POST /imports', { body: { record } })).id;
  await gather(scale * GAMES, (index) => imported(api, resigned(USUAL_LENGTH, index)));

  const club = await api('POST /clubs', { body: { name: 'Family' } });
  const params = { id: club.id };
  const round = await api('POST /clubs/:id/rounds', { params, body: { variant, closesAt: Date.now() + DAY } });
  const race = await api('POST /races', { body: { variant } });
  const challenge = await giveUp(api, api('POST /games', { body: { variant } }));
  await api('POST /challenges', { body: { gameId: challenge } });
  const friends = await gather(scale * FRIENDS, async () => {
    const { api: friend } = await newPlayer(url);
    await friend('POST /clubs/:id/members', { params, body: { code: club.code ?? '' } });
    await friend('POST /races/:id/players', { params: { id: race.id }, body: {} });
    await giveUp(friend, friend('POST /challenges/:id/games', { params: { id: challenge }, body: {} }));
    return friend;
  });
  for (const each of [api, ...friends]) {
    await giveUp(each, each('POST /rounds/:id/games', { params: { id: round.id }, body: {} }));
    await giveUp(each, each('POST /dailies/:date/:variant/games', { params: { date, variant }, body: {} }));
  }

  const record = resigned(scale * USUAL_LENGTH, -1);
  const halfway = recordOf((scale * USUAL_LENGTH) / 2, -2);
  const ids = {
    me,
    challenge,
    club: club.id,
    round: round.id,
    season: (await api('GET /clubs/:id/seasons', { params })).present?.id ?? '',
    race: race.id,
    ended: await imported(api, record),
    watched: await imported(friends[0]!, halfway),
    start: await imported(api, recordOf(0, -3)),
    playing: await imported(api, halfway),
  };
  return { scale, url, folder, token, api, date, record, ids };
}
