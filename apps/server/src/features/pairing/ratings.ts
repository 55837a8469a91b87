import { type Topic, traitsOf } from '@spinneret/protocol';
import { finishedMatch } from '../../core/contests/places.ts';
import type { Transaction } from '../../platform/database/database.ts';
import type { Queries } from '../../platform/database/direct.ts';
import {
  type Game as GameRow,
  Prisma,
  type Rating,
  type RatingChange,
} from '../../platform/database/generated/client.ts';
import { DAY } from '../../platform/time.ts';
import { UNRATED, shown, skillAfter, weightAfter } from './skill.ts';

/** How long two players' earlier matches lessen their next. */
const LATELY = 7 * DAY;

type Held = Omit<Rating, 'variant' | 'provisional' | 'gameId'>;
type Played = Omit<RatingChange, 'before' | 'after'>;

/** A rating after one more match, and that match's row. A marked game marks the rating; a voided one moves nothing. */
function advance(held: Held | undefined, played: Played, game: GameRow): [Rating, RatingChange] {
  const { playerId, variant } = played;
  const skill = skillAfter(held ?? UNRATED, game.voided ? { ...played, weight: 0 } : played);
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

async function store(transaction: Queries, rating: Rating, change: RatingChange): Promise<void> {
  const { playerId, variant, gameId, mean, deviation, evidence, provisional, matches, fast, copied } = rating;
  const { contestId, at, won, weight, rivalMean, rivalDeviation, before, after } = change;
  const columns = Prisma.raw('game_id, mean, deviation, evidence, provisional, matches, fast, copied');
  const values = Prisma.join([gameId, mean, deviation, evidence, provisional, matches, fast, copied]);
  await transaction.$executeRaw`
    WITH change AS (
      INSERT INTO rating_changes
        (game_id, race_id, player_id, variant, at, won, weight, rival_mean, rival_deviation, before, after)
      VALUES (${Prisma.join([gameId, contestId, playerId, variant, at, won, weight, rivalMean, rivalDeviation, before, after])})
    )
    INSERT INTO ratings (player_id, variant, ${columns}) VALUES (${playerId}, ${variant}, ${values})
    ON CONFLICT (player_id, variant) DO UPDATE SET (${columns}) = (${values})`;
}

/** Rates a match in the transaction that finishes it. A game's change is keyed by that game, so it is written once. */
export async function rateMatch(transaction: Queries, ended: GameRow[]): Promise<Topic[]> {
  const [winner, loser] = await finishedMatch(transaction, ended);
  if (!winner?.finishedAt || !loser || winner.game.playerId === loser.game.playerId) return [];
  const { contestId, finishedAt: at } = winner;
  const { variant } = winner.game;
  const playerIds = [winner.game.playerId, loser.game.playerId];
  const held = await transaction.$queryRaw<Held[]>`
    SELECT player_id AS "playerId", mean, deviation, evidence, matches, fast, copied
    FROM ratings WHERE player_id = ANY (${playerIds}) AND variant = ${variant}`;
  const [{ meetings }] = await transaction.$queryRaw<[{ meetings: number }]>`
    SELECT count(*)::int AS meetings FROM rating_changes AS own JOIN rating_changes AS rival USING (race_id)
    WHERE own.player_id = ${playerIds[0]} AND rival.player_id = ${playerIds[1]} AND own.variant = ${variant}
      AND own.at > ${new Date(at.getTime() - LATELY)}`;
  const common = { contestId, variant, at, weight: weightAfter(meetings) };
  for (const { game } of [winner, loser].filter(({ deleted }) => !deleted)) {
    const { id: gameId, playerId } = game;
    const rival = held.find((rating) => rating.playerId !== playerId) ?? UNRATED;
    const outcome = { won: game === winner.game, rivalMean: rival.mean, rivalDeviation: rival.deviation };
    const own = held.find((rating) => rating.playerId === playerId);
    await store(transaction, ...advance(own, { ...common, ...outcome, playerId, gameId }, game));
  }
  return [`boards:${variant}`];
}

/** A rating follows its games, also when one is marked or voided after the match. */
export async function updateRating(transaction: Transaction, before: GameRow, game: GameRow): Promise<Topic[]> {
  if (!traitsOf(game).contest) return [];
  if (before.voided !== game.voided) await rateAgain(transaction, [game.playerId], [game.variant]);
  else if (before.fast === game.fast && before.copied === game.copied) return [];
  const where = { playerId: game.playerId, variant: game.variant };
  const has = async (mark: 'fast' | 'copied'): Promise<boolean> =>
    (await transaction.ratingChange.count({ where: { ...where, game: { [mark]: true } } })) > 0;
  await transaction.rating.updateMany({ where, data: { fast: await has('fast'), copied: await has('copied') } });
  return [`boards:${game.variant}`];
}

/**
 * Two players who turn out to be one have one history. It is played through again, against each rival as they then
 * stood, and without the matches between the two. So merging neither sheds losses nor keeps wins over oneself.
 */
export async function mergeRatings(transaction: Transaction, fromId: string, intoId: string): Promise<void> {
  const brought = await transaction.rating.findMany({ where: { playerId: fromId } });
  const variants = brought.map(({ variant }) => variant);
  if (variants.length > 0) await rateAgain(transaction, [intoId, fromId], variants);
}

/** Gives the first of the players the ratings that all their matches against others add up to. */
async function rateAgain(
  transaction: Transaction,
  playerIds: [string, ...string[]],
  variants: string[],
): Promise<void> {
  const where = { playerId: { in: playerIds }, variant: { in: variants } };
  const history = await transaction.ratingChange.findMany({
    where: { ...where, contest: { entrants: { some: { NOT: { playerId: where.playerId } } } } },
    include: { game: true },
    orderBy: { at: 'asc' },
  });
  const ratings = new Map<string, Rating>();
  const changes = history.map(({ game, ...played }) => {
    const [rating, change] = advance(ratings.get(played.variant), { ...played, playerId: playerIds[0] }, game);
    ratings.set(played.variant, rating);
    return change;
  });
  await transaction.rating.deleteMany({ where });
  await transaction.ratingChange.deleteMany({ where });
  await transaction.ratingChange.createMany({ data: changes });
  await transaction.rating.createMany({ data: [...ratings.values()] });
}
