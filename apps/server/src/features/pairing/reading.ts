import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
import type { Match, PlayerRating, ReplyOf } from '@spinneret/protocol';
import { playerOf } from '../../core/players/names.ts';
import { requirePlayer } from '../../core/players/players.ts';
import type { Database } from '../../platform/database/database.ts';
import { found } from '../../platform/failure.ts';
import { stillAsking } from './queue.ts';
import { shown } from './skill.ts';

const MOST_LISTED = 50;

export async function waitingFor(
  database: Database,
  viewerId: string | null,
  now: number,
): Promise<ReplyOf<'GET /pairings'>['waiting']> {
  const viewer = viewerId ? await requirePlayer(database, viewerId) : null;
  const others = { id: { not: viewerId ?? '' }, program: viewer?.program ?? false };
  const seekers = await database.seeker.findMany({
    where: { ...stillAsking(now), rematchOf: null, player: others },
    include: { player: { include: { ratings: true } } },
    orderBy: { since: 'asc' },
    take: MOST_LISTED,
  });
  return seekers.map(({ variant, player }) => ({
    variant: variant as VariantId,
    player: player.private || player.unlisted ? null : playerOf(player),
    ...shown(player.ratings.find((rating) => rating.variant === variant)),
  }));
}

export async function describeMatch(database: Database, id: string, now: number): Promise<Match> {
  const player = { include: { ratings: true, seeker: { where: { ...stillAsking(now), rematchOf: id } } } } as const;
  const read = await database.contest.findUnique({
    where: { id, rated: true },
    include: { entrants: { include: { player }, orderBy: { seat: 'asc' } }, ratingChanges: true },
  });
  const { variant, finishedAt, entrants, ratingChanges } = found(read, 'error.noSuch.race');
  const placed = new Set(entrants.filter(({ place }) => place).map(({ playerId }) => playerId));
  return {
    status: !finishedAt ? 'playing' : placed.size > 1 ? 'rated' : 'void',
    players: entrants.map(({ player, gameId }) => ({
      player: playerOf(player),
      ...shown(player.ratings.find((rating) => rating.variant === variant)),
      change: ratingChanges.find((change) => change.gameId === gameId) ?? null,
      wantsRematch: player.seeker !== null,
    })),
  };
}

/** With no `latest`, each has its whole history. */
export async function ratingsOf(database: Database, playerId: string, latest?: number): Promise<PlayerRating[]> {
  const held = await database.rating.findMany({ where: { playerId } });
  const ratings: PlayerRating[] = [];
  for (const variant of VARIANT_IDS) {
    const rating = held.find((each) => each.variant === variant);
    if (!rating) continue;
    const where = { playerId, variant };
    const changes = await database.ratingChange.findMany({ where, orderBy: { at: 'desc' }, take: latest });
    const history = changes.reverse().map(({ contestId, at, won, before, after, weight }) => {
      return { raceId: contestId, at: at.getTime(), won, before, after, weight };
    });
    ratings.push({ variant, ...shown(rating), matches: rating.matches, history });
  }
  return ratings;
}
