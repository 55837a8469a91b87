import { VARIANT_IDS } from '@spinneret/engine';
import type { ModeratedFields, RequestOf, Topic } from '@spinneret/protocol';
import { changeContest, findContestRows } from '../../core/contests/contests.ts';
import type { Hooks } from '../../core/core.ts';
import { changeGame } from '../../core/games/changes.ts';
import { findGames } from '../../core/games/queries.ts';
import { examine } from '../../core/marks/judge.ts';
import { changePlayer } from '../../core/players/players.ts';
import { type Transaction, lock } from '../../platform/database/database.ts';
import type { Moderation as ModerationRow, Prisma } from '../../platform/database/generated/client.ts';
import { Failure, found } from '../../platform/failure.ts';
import { randomId } from '../../platform/random.ts';
import { type ClubNames, requireClub } from './clubs.ts';
import { moderatedPlayerOf, requirePerson } from './players.ts';
import { requireRace } from './races.ts';

export interface Moderating {
  transaction: Transaction;
  hooks: readonly Hooks[];
  /** Null for the command. */
  moderatorId: string | null;
  now: number;
}

/** Whose open pages must hear of an action. */
export interface Outcome {
  playerId: string;
  topics: Topic[];
}

/** A player, a game, a club or a race, locked until the transaction ends. */
interface Subject {
  ids: { playerId: string; gameId?: string; clubId?: string; raceId?: string };
  fields: ModeratedFields;
  change(fields: ModeratedFields): Promise<Topic[]>;
  /** The reports that such a change answers, if any. */
  answered(fields: ModeratedFields): Prisma.ReportWhereInput | undefined;
}

export async function lockPlayer({ transaction, hooks }: Moderating, playerId: string): Promise<Subject> {
  await lock(transaction, 'player', playerId);
  return {
    ids: { playerId },
    fields: moderatedPlayerOf(await requirePerson(transaction, playerId)),
    async change({ hidden, ...data }) {
      await changePlayer(transaction, hooks, playerId, hidden === undefined ? data : { ...data, unlisted: hidden });
      return VARIANT_IDS.map((variant) => `boards:${variant}` as const);
    },
    answered: ({ hidden, name }) =>
      hidden || name ? { playerId, clubId: null, raceId: null, reason: hidden ? undefined : 'name' } : undefined,
  };
}

export async function lockGame({ transaction, hooks }: Moderating, id: string): Promise<Subject> {
  const { dealId, playerId } = found((await findGames(transaction, { id }))[0], 'error.noSuch.game');
  await lock(transaction, 'deal', dealId);
  await lock(transaction, 'player', playerId);
  const [game] = await findGames(transaction, { id, playerId });
  if (!game) throw new Failure('conflict', 'error.changedMeanwhile');
  if (game.status === 'playing') throw new Failure('conflict', 'error.notEnded');
  return {
    ids: { playerId, gameId: id },
    fields: { voided: game.voided, cleared: game.cleared },
    async change({ voided, cleared }) {
      const marks = cleared === undefined ? {} : await examine(transaction, { ...game, cleared });
      // These two come back in the background, if the lifting is undone.
      const lifted = cleared ? { foreseen: false, assisted: false } : {};
      return changeGame(transaction, hooks, game, { voided, cleared, ...marks, ...lifted });
    },
    answered: ({ voided }) => (voided ? { gameId: id, reason: 'cheating' } : undefined),
  };
}

export async function lockClub({ transaction }: Moderating, clubs: ClubNames, clubId: string): Promise<Subject> {
  await clubs.lock(transaction, [clubId]);
  const club = await requireClub(transaction, clubs, clubId);
  return {
    ids: { playerId: club.playerId, clubId },
    fields: { name: club.name },
    change: async ({ name = club.name }) => [await clubs.rename(transaction, clubId, name)],
    answered: () => ({ clubId }),
  };
}

/** A rematch takes its race's title, so the change is made to all in the run that have it. */
export async function lockRace({ transaction }: Moderating, raceId: string): Promise<Subject> {
  await lock(transaction, 'race', raceId);
  const { name, seriesId, playerId } = await requireRace(transaction, raceId);
  const alike = name ? { seriesId, title: name } : { id: raceId };
  const ids = (await findContestRows(transaction, alike)).map(({ id }) => id);
  return {
    ids: { playerId, raceId },
    fields: { name },
    async change({ name: title }) {
      for (const id of ids) await changeContest(transaction, id, { title: title || null, revision: { increment: 1 } });
      return ids.map((id) => `race:${id}` as const);
    },
    answered: () => ({ raceId: { in: ids } }),
  };
}

function differing(held: ModeratedFields, wanted: ModeratedFields): (keyof ModeratedFields)[] {
  const names = Object.keys(wanted) as (keyof ModeratedFields)[];
  return names.filter((name) => wanted[name] !== undefined && wanted[name] !== held[name]);
}

async function log(
  { transaction, moderatorId, now }: Moderating,
  entry: Subject['ids'] & { before: ModeratedFields; after: ModeratedFields },
  answered: Prisma.ReportWhereInput | undefined,
): Promise<void> {
  const { id } = await transaction.moderation.create({
    data: { ...entry, id: randomId(), moderatorId, at: new Date(now) },
  });
  if (answered)
    await transaction.report.updateMany({ where: { ...answered, moderationId: null }, data: { moderationId: id } });
}

/** Makes a change and logs it. Asking for what is already so does nothing. */
export async function moderate(moderating: Moderating, subject: Subject, wanted: ModeratedFields): Promise<Outcome> {
  const { ids, fields } = subject;
  const names = differing(fields, wanted);
  if (names.length === 0) return { ...ids, topics: [] };
  const only = (all: ModeratedFields): ModeratedFields => Object.fromEntries(names.map((name) => [name, all[name]]));
  const after = only(wanted);
  await log(moderating, { ...ids, before: only(fields), after }, subject.answered(after));
  return { ...ids, topics: await subject.change(after) };
}

export async function dismiss(
  moderating: Moderating,
  { playerId, reason, clubId, raceId }: RequestOf<'POST /moderation/reports/dismiss'>['body'],
): Promise<Outcome> {
  await lock(moderating.transaction, 'player', playerId);
  const where = { playerId, reason, clubId: clubId ?? null, raceId: raceId ?? null, moderationId: null };
  const ids = { playerId, clubId: clubId ?? undefined, raceId: raceId ?? undefined };
  if (await moderating.transaction.report.count({ where }))
    await log(moderating, { ...ids, before: {}, after: {} }, where);
  return { playerId, topics: [] };
}

function lockSubjectOf(moderating: Moderating, clubs: ClubNames, entry: ModerationRow): Promise<Subject> {
  if (entry.gameId) return lockGame(moderating, entry.gameId);
  if (entry.clubId) return lockClub(moderating, clubs, entry.clubId);
  return entry.raceId ? lockRace(moderating, entry.raceId) : lockPlayer(moderating, entry.playerId);
}

/** Refuses if a later change would be lost. */
export async function undo(moderating: Moderating, clubs: ClubNames, id: string): Promise<Outcome> {
  const { transaction, moderatorId, now } = moderating;
  const entry = found(await transaction.moderation.findUnique({ where: { id } }), 'error.noSuch.moderation');
  const { playerId } = entry;
  const [before, after] = [entry.before, entry.after] as [ModeratedFields, ModeratedFields];
  if ('moderator' in after) throw new Failure('forbidden', 'error.hostOnly');
  const subject = await lockSubjectOf(moderating, clubs, entry);
  const data = { undoneById: moderatorId, undoneAt: new Date(now) };
  const { count } = await transaction.moderation.updateMany({ where: { id, undoneAt: null }, data });
  if (count === 0) return { playerId, topics: [] };
  if (differing(subject.fields, after).length > 0) throw new Failure('conflict', 'error.cannotUndo');
  await transaction.report.updateMany({ where: { moderationId: id }, data: { moderationId: null } });
  return { playerId, topics: await subject.change(before) };
}
