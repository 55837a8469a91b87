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
import { UNRATED, effortOf, evidenceOf, shown, skillAfter, weightOf } from './skill.ts';

/** How long two players' earlier matches lessen their next. */
const LATELY = 7 * DAY;

type Held = Omit<Rating, 'variant' | 'provisional' | 'gameId'>;
type Played = Omit<RatingChange, 'before' | 'after'>;

/** A rating after one more match, and that match's row. A marked game marks the rating; a voided one moves nothing. */
function advance(held: Held | undefined, played: Played, game: GameRow, fromRival: number): [Rating, RatingChange] {
  const { playerId, variant } = played;
  const skill = skillAfter(held ?? UNRATED, game.voided ? { ...played, weight: 0 } : played, fromRival);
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
  const { contestId, at, won, drawn, weight, effort, rivalMean, rivalDeviation, before, after } = change;
  const outcome = Prisma.join([won, drawn, weight, effort, rivalMean, rivalDeviation, before, after]);
  const columns = Prisma.raw('game_id, mean, deviation, evidence, provisional, matches, fast, copied');
  const values = Prisma.join([gameId, mean, deviation, evidence, provisional, matches, fast, copied]);
  await transaction.$executeRaw`
    WITH change AS (
      INSERT INTO rating_changes
        (game_id, race_id, player_id, variant, at, won, drawn, weight, effort, rival_mean, rival_deviation, before, after)
      VALUES (${Prisma.join([gameId, contestId, playerId, variant, at])}, ${outcome})
    )
    INSERT INTO ratings (player_id, variant, ${columns}) VALUES (${playerId}, ${variant}, ${values})
    ON CONFLICT (player_id, variant) DO UPDATE SET (${columns}) = (${values})`;
}

/** What one side's earlier matches say about its next. */
interface Past {
  experience: number;
  lately: number;
  fromRival: number;
}

async function pastOf(transaction: Queries, { playerId, variant }: GameRow, rivalId: string, at: Date): Promise<Past> {
  const [past] = await transaction.$queryRaw<[Past]>`
    SELECT (SELECT coalesce(sum(effort), 0) FROM rating_changes WHERE player_id = ${rivalId}) AS experience,
      coalesce(sum(own.weight) FILTER (WHERE own.at > ${new Date(at.getTime() - LATELY)}), 0) AS lately,
      coalesce(sum(own.weight * own.effort), 0) AS "fromRival"
    FROM rating_changes AS own JOIN rating_changes AS rival USING (race_id)
    WHERE own.player_id = ${playerId} AND own.variant = ${variant} AND rival.player_id = ${rivalId}`;
  return past;
}

/** Rates a match in the transaction that finishes it. A game's change is keyed by that game, so it is written once. */
export async function rateMatch(transaction: Queries, ended: GameRow[]): Promise<Topic[]> {
  const [first, second] = await finishedMatch(transaction, ended);
  if (!first?.finishedAt || !second || first.game.playerId === second.game.playerId) return [];
  const { contestId, finishedAt: at } = first;
  const { variant } = first.game;
  const held = await transaction.$queryRaw<Held[]>`
    SELECT player_id AS "playerId", mean, deviation, evidence, matches, fast, copied
    FROM ratings WHERE player_id = ANY (${[first.game.playerId, second.game.playerId]}) AND variant = ${variant}`;
  const heldBy = ({ playerId }: GameRow): Held | undefined => held.find((rating) => rating.playerId === playerId);
  const drawn = first.place === second.place;
  const effort = Math.min(effortOf(first.game), effortOf(second.game));
  // Both sides are worked out before either is stored, so that neither sees this match in the other's past.
  const results: [Rating, RatingChange][] = [];
  for (const { game, forfeited } of [first, second].filter(({ deleted }) => !deleted)) {
    const rival = game === first.game ? second.game : first.game;
    const { fromRival, ...past } = await pastOf(transaction, game, rival.playerId, at);
    const gaveUp = !drawn && game === second.game && (forfeited || game.status === 'resigned');
    const { mean: rivalMean, deviation: rivalDeviation } = heldBy(rival) ?? UNRATED;
    const outcome = { won: !drawn && game === first.game, drawn, effort, rivalMean, rivalDeviation };
    const weight = weightOf({ ...past, effort, gaveUp });
    const played = { ...outcome, weight, contestId, variant, at, playerId: game.playerId, gameId: game.id };
    results.push(advance(heldBy(game), played, game, fromRival));
  }
  for (const result of results) await store(transaction, ...result);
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
    include: { game: true, contest: { select: { entrants: { where: { NOT: { playerId: where.playerId } } } } } },
    orderBy: { at: 'asc' },
  });
  const ratings = new Map<string, Rating>();
  const fromRivals = new Map<string, number>();
  const changes = history.map(({ game, contest, ...played }) => {
    const rival = `${played.variant} ${contest.entrants[0]?.playerId}`;
    const fromRival = fromRivals.get(rival) ?? 0;
    const own = { ...played, playerId: playerIds[0] };
    const [rating, change] = advance(ratings.get(played.variant), own, game, fromRival);
    fromRivals.set(rival, fromRival + evidenceOf(played));
    ratings.set(played.variant, rating);
    return change;
  });
  await transaction.rating.deleteMany({ where });
  await transaction.ratingChange.deleteMany({ where });
  await transaction.ratingChange.createMany({ data: changes });
  await transaction.rating.createMany({ data: [...ratings.values()] });
}
