// A player's own mistakes, set again. Each is a view and two lines from it, so none holds a card that was not seen.
import type { VariantId } from '@spinneret/engine';
import type { Exercise } from '@spinneret/protocol';
import type { MistakeKind } from '@spinneret/solver';
import type { FoundExercise } from '../../core/solving/worker.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { DAY } from '../../platform/time.ts';

/** How long a failed exercise stays away. */
export const RETURNS_AFTER = 3 * DAY;

/** A game that is reviewed again keeps what its player has done with the mistakes that still stand. */
export function saveExercises(database: Database, gameId: string, found: FoundExercise[], now: number): Promise<void> {
  return database.$transaction(async (transaction) => {
    await transaction.exercise.deleteMany({ where: { gameId, seq: { notIn: found.map(({ seq }) => seq) } } });
    for (const { seq, better, played, ...rest } of found) {
      const update = { ...rest, better: better.join(' '), played: played.join(' ') };
      const create = { ...update, gameId, seq, dueAt: new Date(now) };
      await transaction.exercise.upsert({ where: { gameId_seq: { gameId, seq } }, create, update });
    }
  });
}

const WITH_VARIANT = { game: { select: { variant: true } } } as const;

type Row = Prisma.ExerciseGetPayload<{ include: typeof WITH_VARIANT }>;

function exerciseOf({ gameId, game, seq, kind, view, chance, cost, better, played, failures }: Row): Exercise {
  return {
    gameId,
    variant: game.variant as VariantId,
    seq,
    kind: kind as MistakeKind,
    view: view as Exercise['view'],
    chance,
    cost,
    better: better.split(' '),
    played: played.split(' '),
    failures,
  };
}

/** One that has come back goes first. Then comes the costliest of the first kind in `kinds` that has any left. */
export async function nextExercise(
  database: Database,
  playerId: string,
  kinds: readonly string[],
  now: number,
): Promise<Exercise | null> {
  const due = { game: { playerId }, dueAt: { lte: new Date(now) } };
  const left = await database.exercise.groupBy({ by: 'kind', where: due, _max: { failures: true } });
  const returned = left.some(({ _max }) => _max.failures);
  const kind = kinds.find((common) => left.some((each) => each.kind === common));
  const row = await database.exercise.findFirst({
    where: returned ? { ...due, failures: { gt: 0 } } : { ...due, kind },
    include: WITH_VARIANT,
    orderBy: [{ cost: 'desc' }, { gameId: 'asc' }, { seq: 'asc' }],
  });
  return row && exerciseOf(row);
}

export function countReturning(database: Database, playerId: string, now: number): Promise<number> {
  return database.exercise.count({ where: { game: { playerId }, dueAt: { gt: new Date(now) } } });
}

/** Only an exercise that is due is changed, so a repeat, or a later attempt in another tab, counts for nothing. */
export async function noteAttempt(
  database: Database,
  playerId: string,
  { gameId, seq, solved }: { gameId: string; seq: number; solved: boolean },
  now: number,
): Promise<void> {
  await database.exercise.updateMany({
    where: { gameId, seq, game: { playerId }, dueAt: { lte: new Date(now) } },
    data: solved ? { dueAt: null } : { dueAt: new Date(now + RETURNS_AFTER), failures: { increment: 1 } },
  });
}

export async function allExercises(
  database: Transaction,
  playerId: string,
): Promise<(Exercise & { dueAt: number | null })[]> {
  const rows = await database.exercise.findMany({
    where: { game: { playerId } },
    include: WITH_VARIANT,
    orderBy: [{ game: { number: 'asc' } }, { seq: 'asc' }],
  });
  return rows.map((row) => ({ ...exerciseOf(row), dueAt: row.dueAt?.getTime() ?? null }));
}

/** A race keeps a deleted player's game, but has no use for these. */
export async function deleteExercises(transaction: Transaction, playerId: string): Promise<void> {
  await transaction.exercise.deleteMany({ where: { game: { playerId } } });
}
