import type { VariantId } from '@spinneret/engine';
import type { Player } from '@spinneret/protocol';
import type { WhichGames } from '../../core/games/queries.ts';
import { WITH_PLAYER } from '../../core/games/rows.ts';
import { playerOf } from '../../core/players/names.ts';
import { type CalendarReader, type WaitingHooks, notifyAt } from '../../core/players/waiting.ts';
import { gameName } from '../../core/previews/preview.ts';
import type { CalendarEvent } from '../../platform/calendar.ts';
import type { Database, Transaction } from '../../platform/database/database.ts';
import type { Round, RoundSchedule } from '../../platform/database/generated/client.ts';
import { DAY, HOUR, MINUTE } from '../../platform/time.ts';
import { nextTime } from '../../platform/time-zones.ts';
import { BY_SENIORITY } from './members.ts';

/** A counted try that is over. */
export const ENDED_TRY = { ranked: true, status: { not: 'playing' } } as const satisfies WhichGames;

/** Time enough to find a moment for a game. */
const WARNING = 3 * HOUR;
/** A calendar may read its feed only once a day, so it is also told of the rounds that a schedule will open. */
const FORESEEN = 3 * DAY;

type OwnRound = Round & { clubName: string; state: 'unplayed' | 'begun' | 'ended' };

/** How long before a round closes its players are reminded. */
function warningFor({ openedAt, closesAt }: Pick<Round, 'openedAt' | 'closesAt'>): number {
  return Math.min(WARNING, Math.ceil((+closesAt - +openedAt) / 4 / MINUTE) * MINUTE);
}

export async function notifyOfRound(transaction: Transaction, round: Round): Promise<void> {
  await notifyAt(transaction, 'roundOpens', round.id, +round.openedAt);
  await notifyAt(transaction, 'roundCloses', round.id, +round.closesAt - warningFor(round));
}

/** The members whose try has not ended. Whether someone who plays in private has begun is nobody's business. */
export async function yetToPlay(database: Database, { clubId, dealId }: Round): Promise<Player[]> {
  const player = { private: false, unlisted: false, games: { none: { dealId, ...ENDED_TRY } } };
  const where = { clubId: clubId ?? '', player };
  const members = await database.member.findMany({ where, include: WITH_PLAYER, orderBy: BY_SENIORITY });
  return members.map((member) => playerOf(member.player));
}

async function openRoundsOf(database: Database, playerId: string, now: number): Promise<OwnRound[]> {
  const deal = { select: { games: { where: { playerId, ranked: true }, select: { status: true } } } };
  const rounds = { where: { closesAt: { gt: new Date(now) } }, include: { deal } };
  const memberships = await database.member.findMany({
    where: { playerId },
    select: { club: { select: { name: true, rounds } } },
  });
  return memberships.flatMap(({ club }) =>
    club.rounds.map(({ deal: { games: tries }, ...round }): OwnRound => {
      const ended = tries.some(({ status }) => status !== 'playing');
      return { ...round, clubName: club.name, state: ended ? 'ended' : tries.length > 0 ? 'begun' : 'unplayed' };
    }),
  );
}

function foreseenCloses(schedule: RoundSchedule, now: number): number[] {
  const closes: number[] = [];
  let time = Math.max(now, +schedule.nextAt) + WARNING;
  while ((time = nextTime(schedule, time)) <= now + FORESEEN) closes.push(time);
  return closes;
}

function closeEvent(
  { language: { t }, origin }: CalendarReader,
  close: { id: string; path: string; club: string; variant: string; time: number; warning: number | null },
): CalendarEvent {
  const { id, path, club, variant, time, warning } = close;
  return {
    id,
    sequence: 0,
    start: time,
    end: time,
    title: t('reminder.calendar.round', { club }),
    description: t('reminder.calendar.round.text', { game: gameName(variant as VariantId) }),
    url: origin + path,
    reminderMinutes: warning && warning / MINUTE,
  };
}

export const waitingInClubs: WaitingHooks = {
  async waitingFor(database, playerId, now) {
    const rounds = (await openRoundsOf(database, playerId, now)).filter(({ state }) => state !== 'ended');
    return rounds.map(({ id, closesAt, variant, clubName: name, number, state }) => ({
      kind: 'round',
      id,
      closesAt: closesAt.getTime(),
      variant: variant as VariantId,
      name,
      number,
      begun: state === 'begun',
    }));
  },

  async calendarEvents(database, reader, now) {
    const { playerId } = reader;
    const open = (await openRoundsOf(database, playerId, now)).map((round) => {
      const { id, clubName: club, variant, closesAt, state } = round;
      const warning = state === 'ended' ? null : warningFor(round);
      return { id, path: `/round/${id}`, club, variant, time: +closesAt, warning };
    });
    const where = { club: { members: { some: { playerId } } } };
    const schedules = await database.roundSchedule.findMany({ where, include: { club: true } });
    const foreseen = schedules.flatMap((schedule) => {
      const { club, variant } = schedule;
      const each = { path: `/club/${club.id}`, club: club.name, variant, warning: WARNING };
      return foreseenCloses(schedule, now).map((time) => ({ ...each, id: `${club.id}-${time}`, time }));
    });
    return [...open, ...foreseen].map((close) => closeEvent(reader, close));
  },

  async audienceOf(database, occasion, id) {
    const round = occasion === 'raceStarts' ? null : await database.round.findUnique({ where: { id } });
    return round?.clubId ? { players: { members: { some: { clubId: round.clubId } } } } : undefined;
  },
};
