import { VARIANTS, type VariantId, byProgress, hasPlayed, isWhollyOpen } from '@spinneret/engine';
import { ABSENT_AFTER } from '../../core/contests/attendance.ts';
import { type Contest, findContests, forfeit, requireContest } from '../../core/contests/contests.ts';
import type { Parts } from '../../core/core.ts';
import { runOutNow } from '../../core/games/changes.ts';
import { lock } from '../../platform/database/database.ts';
import { MINUTE, SECOND } from '../../platform/time.ts';

/** Long enough to come over from a solo game. */
export const FIRST_MOVE_WITHIN = MINUTE;
/** For someone who is at a table that shows every card, where good play begins with a plan. */
export const STUDY_TIME = 5 * MINUTE;
/** Once a match is decided, the other's moves that are on their way still arrive. */
export const LAST_MOVES_WITHIN = 5 * SECOND;

/** A reason to stop now, with the seat of whoever has lost by leaving. */
interface Reason {
  leaver?: number;
}

/** Stops the matches that need not run to their time limit, since neither player can begin another meanwhile. */
export class EarlyStops {
  private graceUntil = 0;

  constructor(private readonly parts: Parts<'database' | 'attendance' | 'clock' | 'endings'>) {}

  /** The matches to stop now. */
  async due(): Promise<string[]> {
    const { database, clock } = this.parts;
    const where = { rated: true, finishedAt: null, startsAt: { lte: new Date(clock()) } };
    const running = await findContests(database, where).catch((error: unknown) => {
      // Nobody could move while the database was away, so the grace begins again.
      this.graceUntil = clock() + ABSENT_AFTER;
      throw error;
    });
    return running.filter((match) => this.reasonToStop(match)).map(({ id }) => id);
  }

  private reasonToStop(match: Contest): Reason | undefined {
    const { attendance, clock } = this.parts;
    if (match.entrants.some(({ forfeited }) => forfeited)) return {};
    const now = clock();
    const games = match.entrants.flatMap(({ game }) => game ?? []);
    const ended = games.find(({ status }) => status !== 'playing');
    if (ended) {
      const behind = games.some((other) => other !== ended && hasPlayed(other) && byProgress(other, ended) < 0);
      // A game that has run out of time early is that of someone who was merged with their rival.
      const decided = ended.status !== 'resigned' || !hasPlayed(ended) || behind;
      if (decided) return now - Number(ended.lastActionAt) >= LAST_MOVES_WITHIN ? {} : undefined;
    }
    if (now < this.graceUntil) return undefined;
    const [leaver, another] = match.entrants.filter(
      (entrant) => entrant.game?.status === 'playing' && attendance.of(match, entrant).absent,
    );
    if (!games.every(hasPlayed)) {
      const studying = !leaver && isWhollyOpen(VARIANTS[match.variant as VariantId]);
      return now - Number(match.startsAt) >= (studying ? STUDY_TIME : FIRST_MOVE_WITHIN) ? {} : undefined;
    }
    return leaver && (another ? {} : { leaver: leaver.seat });
  }

  async stop(id: string): Promise<void> {
    const { database, clock, endings } = this.parts;
    const dealId = (await findContests(database, { id }))[0]?.dealId;
    if (!dealId) return;
    await database.$transaction(async (transaction) => {
      await lock(transaction, 'deal', dealId);
      const reason = this.reasonToStop(await requireContest(transaction, { id }));
      const stopped = reason && (await runOutNow(transaction, { entrant: { contestId: id } }, clock()));
      if (stopped && reason.leaver !== undefined) await forfeit(transaction, { contestId: id, seat: reason.leaver });
    });
    await endings.expireOverdue({ dealId });
  }
}
