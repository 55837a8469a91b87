import { type Topic, traitsOf } from '@spinneret/protocol';
import { type Transaction, lock } from '../../platform/database/database.ts';
import type { Game as GameRow, Rating, RatingChange } from '../../platform/database/generated/client.ts';
import { DAY } from '../../platform/time.ts';
import { UNRATED, shown, skillAfter, weightAfter } from './skill.ts';

/** How long two players' earlier matches lessen their next. */
const LATELY = 7 * DAY;

type Played = Omit<RatingChange, 'before' | 'after'>;

/** A rating after one more match, and that match's row. A marked game leaves its mark on the rating. */
function advance(held: Rating | undefined, played: Played, game: GameRow): [Rating, RatingChange] {
  const { playerId, variant } = played;
  const skill = skillAfter(held ?? UNRATED, played);
  const rating = {
    ...skill,
    playerId,
    variant,
    provisional: shown(skill).provisional,
    matches: (held?.matches ?? 0) + 1,
    fast: Boolean(held?.fast || game.fast),
    copied: Boolean(held?.copied || game.copied),
    gameId: game.id,
  };
  return [rating, { ...played, before: shown(held).rating, after: shown(skill).rating }];
}

/** Rates a match in the transaction that finishes it. A game's change is keyed by that game, so it is written once. */
export async function rateMatch(transaction: Transaction, ended: GameRow[]): Promise<Topic[]> {
  const dealId = ended.find((game) => traitsOf(game).contest)?.dealId;
  const match = dealId && (await transaction.contest.findUnique({ where: { dealId, rated: true } }));
  if (!match || !match.finishedAt) return [];
  const { id, variant, finishedAt: at } = match;
  const placed = { contestId: id, place: { not: null } };
  // A player may be being deleted, or merged with another, so they are read again once neither can be.
  for (const { playerId } of await transaction.entrant.findMany({ where: placed, orderBy: { playerId: 'asc' } })) {
    await lock(transaction, 'player', playerId);
  }
  const [winner, loser] = await transaction.entrant.findMany({
    where: placed,
    include: { game: true, player: { include: { ratings: { where: { variant } } } } },
    orderBy: { place: 'asc' },
  });
  if (!winner || !loser || winner.playerId === loser.playerId) return [];

  const meetings = await transaction.ratingChange.count({
    where: {
      playerId: winner.playerId,
      variant,
      at: { gt: new Date(at.getTime() - LATELY) },
      contest: { entrants: { some: { playerId: loser.playerId } } },
    },
  });
  const common = { contestId: id, variant, at, weight: weightAfter(meetings) };
  for (const side of [winner, loser]) {
    const { playerId, player, game } = side;
    if (!game || player.deletedAt) continue;
    const rival = (side === winner ? loser : winner).player.ratings[0] ?? UNRATED;
    const bout = { won: side === winner, rivalMean: rival.mean, rivalDeviation: rival.deviation };
    const [rating, change] = advance(player.ratings[0], { ...common, ...bout, playerId, gameId: game.id }, game);
    await transaction.ratingChange.create({ data: change });
    const where = { playerId_variant: { playerId, variant } };
    await transaction.rating.upsert({ where, create: rating, update: rating });
  }
  return [`boards:${variant}`];
}

/**
 * Two players who turn out to be one have one history. It is played through again, against each rival as they then
 * stood, and without the matches between the two. So merging neither sheds losses nor keeps wins over oneself.
 */
export async function mergeRatings(transaction: Transaction, fromId: string, intoId: string): Promise<void> {
  const brought = await transaction.rating.findMany({ where: { playerId: fromId } });
  if (brought.length === 0) return;
  const where = { playerId: { in: [fromId, intoId] }, variant: { in: brought.map(({ variant }) => variant) } };
  const history = await transaction.ratingChange.findMany({
    where: { ...where, contest: { entrants: { some: { NOT: { playerId: where.playerId } } } } },
    include: { game: true },
    orderBy: { at: 'asc' },
  });
  const ratings = new Map<string, Rating>();
  const changes = history.map(({ game, ...played }) => {
    const [rating, change] = advance(ratings.get(played.variant), { ...played, playerId: intoId }, game);
    ratings.set(played.variant, rating);
    return change;
  });
  await transaction.rating.deleteMany({ where });
  await transaction.ratingChange.deleteMany({ where });
  await transaction.ratingChange.createMany({ data: changes });
  await transaction.rating.createMany({ data: [...ratings.values()] });
}
