import type { Database } from '../../platform/database/database.ts';
import type { Contest, Entrant, Game as GameRow } from '../../platform/database/generated/client.ts';
import type { Presence } from '../../platform/realtime/presence.ts';
import { type Clock, MINUTE } from '../../platform/time.ts';
import { attendanceKey } from '../live/topics.ts';

/** Long enough for a reload, a tunnel or a look at another app. */
export const ABSENT_AFTER = MINUTE;

interface Sighting extends Pick<Entrant, 'contestId' | 'playerId' | 'attended'> {
  at: number;
  saved: boolean;
}

export interface Whereabouts {
  /** Has the contest open now. */
  present: boolean;
  /** Has had it open at some time, which a program that only uses HTTP never has. */
  attended: boolean;
  /** Has neither had it open, nor asked about it, nor moved, for a while. */
  absent: boolean;
}

const keyOf = (contestId: string, playerId: string): string => attendanceKey(`race:${contestId}`, playerId);

/** Knows which entrants have gone. Sightings reach other nodes through the database, so Redis may be away. */
export class Attendance {
  private readonly sightings = new Map<string, Sighting>();
  /** Nobody could be seen while the server was down, so nobody is absent just after it starts. */
  private readonly watchingSince: number;

  constructor(
    private readonly database: Database,
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {
    this.watchingSince = clock();
    presence.onChange((key) => {
      const [kind, , contestId, playerId] = key.split(':');
      if (kind === 'attends' && contestId && playerId) this.saw(contestId, playerId, true);
    });
  }

  saw(contestId: string, playerId: string, attending = false): void {
    const key = keyOf(contestId, playerId);
    const attended = attending || this.sightings.get(key)?.attended === true;
    this.sightings.set(key, { contestId, playerId, attended, at: this.clock(), saved: false });
  }

  of(
    { createdAt, startsAt }: Pick<Contest, 'createdAt' | 'startsAt'>,
    { contestId, playerId, seenAt, attended, game }: Entrant & { game?: GameRow | null },
  ): Whereabouts {
    const key = keyOf(contestId, playerId);
    const sighting = this.sightings.get(key);
    const present = this.presence.count(key) > 0;
    const signs = [this.watchingSince, createdAt, startsAt, seenAt, sighting?.at, game?.lastActionAt].map(Number);
    const absent = !present && !signs.some((sign) => this.clock() - sign < ABSENT_AFTER);
    return { present, attended: attended || sighting?.attended === true, absent };
  }

  async save(): Promise<void> {
    for (const [key, { contestId, playerId, at, saved }] of this.sightings) {
      if (this.presence.here(key) > 0) this.saw(contestId, playerId);
      else if (saved && this.clock() - at >= ABSENT_AFTER) this.sightings.delete(key);
    }
    const unsaved = [...this.sightings.values()].filter(({ saved }) => !saved);
    if (unsaved.length === 0) return;
    // Waiting for one row while holding others could deadlock with an ending. A row passed over has a later turn.
    const busy = await this.database.$queryRaw<Pick<Entrant, 'contestId' | 'playerId'>[]>`
      WITH seen AS (
        SELECT race_id, seat, sent.* FROM json_to_recordset(${JSON.stringify(unsaved)}::json)
          AS sent ("contestId" text, "playerId" text, at float8, attended boolean)
        JOIN racers ON race_id = "contestId" AND player_id = "playerId"
      ), free AS (
        SELECT seen.* FROM seen JOIN racers USING (race_id, seat) FOR NO KEY UPDATE OF racers SKIP LOCKED
      ), stored AS (
        UPDATE racers SET
          seen_at = greatest(seen_at, to_timestamp(at / 1000) AT TIME ZONE 'UTC'),
          attended = racers.attended OR free.attended
        FROM free WHERE racers.race_id = free.race_id AND racers.seat = free.seat
      )
      SELECT "contestId", "playerId" FROM seen EXCEPT SELECT "contestId", "playerId" FROM free`;
    const passedOver = new Set(busy.map(({ contestId, playerId }) => keyOf(contestId, playerId)));
    for (const sighting of unsaved) sighting.saved = !passedOver.has(keyOf(sighting.contestId, sighting.playerId));
  }
}
