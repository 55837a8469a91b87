import { VARIANT_IDS, type VariantId } from '@spinneret/engine';
import type { Match, PlayerRating, ReplyOf } from '@spinneret/protocol';
import { requireContest } from '../../core/contests/contests.ts';
import { playerOf } from '../../core/players/names.ts';
import { requirePlayer } from '../../core/players/players.ts';
import type { Database } from '../../platform/database/database.ts';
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
  const { variant, finishedAt, entrants } = await requireContest(database, { id, rated: true });
  const theirs = { playerId: { in: entrants.map(({ playerId }) => playerId) } };
  const ratings = await database.rating.findMany({ where: { ...theirs, variant } });
  const seekers = await database.seeker.findMany({ where: { ...theirs, ...stillAsking(now), rematchOf: id } });
  const ratingChanges = await database.ratingChange.findMany({ where: { contestId: id } });
  const placed = new Set(entrants.filter(({ place }) => place).map(({ playerId }) => playerId));
  return {
    status: !finishedAt ? 'playing' : placed.size > 1 ? 'rated' : 'void',
    players: entrants.map(({ player, gameId }) => ({
      player: playerOf(player),
      ...shown(ratings.find(({ playerId }) => playerId === player.id)),
      change: ratingChanges.find((change) => change.gameId === gameId) ?? null,
      wantsRematch: seekers.some(({ playerId }) => playerId === player.id),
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
    const history = changes.reverse().map(({ contestId, at, won, drawn, before, after, weight }) => {
      return { raceId: contestId, at: at.getTime(), won, drawn, before, after, weight };
    });
    ratings.push({ variant, ...shown(rating), matches: rating.matches, history });
  }
  return ratings;
}
