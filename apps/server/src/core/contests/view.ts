import type { VariantId } from '@spinneret/engine';
import { RACE_LEADERS, RACE_PAGE_SIZE, type Race, type Racer } from '@spinneret/protocol';
import { keepJson } from '../../platform/kept-json.ts';
import { SECOND } from '../../platform/time.ts';
import { summaryOf } from '../games/rows.ts';
import type { Attendance, Whereabouts } from './attendance.ts';
import type { Contest } from './contests.ts';
import { type Entrant, shownAs } from './entrants.ts';
import { hostOf } from './host.ts';
import { byPlace } from './places.ts';

/** A contest as it was read. */
export interface LoadedContest {
  contest: Contest;
  /** Of this contest and the earlier ones of its series. */
  winnerIds: string[];
  /** When the read began. */
  now: number;
}

interface Seat extends Whereabouts {
  playerId: string;
  entrant: Entrant;
  rank: number;
  /** Made when it is first shown. */
  racer?: Racer;
}

const UNPLACED = Number.MAX_SAFE_INTEGER;

function statusOf({ startsAt, finishedAt }: Contest, now: number): Race['status'] {
  if (finishedAt) return 'finished';
  if (!startsAt) return 'waiting';
  return now < startsAt.getTime() ? 'countdown' : 'running';
}

function byRank({ entrant: one }: Seat, { entrant: other }: Seat): number {
  return (one.place ?? UNPLACED) - (other.place ?? UNPLACED) || byPlace(one.game!, other.game!);
}

/** One read of a contest, put in order once. Each viewer's answer then costs the same however many race. */
export class ContestView {
  readonly contest: Contest;
  readonly status: Race['status'];
  /** The real id, even where names are made up. */
  readonly hostId: string;
  private readonly begun: boolean;
  private readonly large: boolean;
  private readonly seats: Seat[];
  private readonly ranked: Seat[];
  private readonly firstPlaying: number;
  private readonly byPlayer = new Map<string | null, Seat>();
  private readonly pages = new Map<number, Racer[]>();
  private readonly common: Omit<Race, 'players' | 'own' | 'near'>;

  constructor(
    private readonly loaded: LoadedContest,
    attendance: Attendance,
  ) {
    const { contest, now } = loaded;
    this.contest = contest;
    this.status = statusOf(contest, now);
    this.begun = this.status === 'running' || this.status === 'finished';
    this.large = contest.entrants.length > RACE_PAGE_SIZE;
    this.seats = contest.entrants.map((entrant) =>
      Object.assign(attendance.of(contest, entrant), { playerId: entrant.playerId, entrant, rank: 0 }),
    );
    this.ranked = this.begun ? this.seats.toSorted(byRank) : this.seats;
    for (const [index, seat] of this.ranked.entries()) seat.rank = index + 1;
    this.firstPlaying = this.ranked.findIndex(({ entrant }) => entrant.game?.status === 'playing');
    // Someone who has linked two devices may have two seats, and plays on in one.
    for (const seat of this.seats) {
      const held = this.byPlayer.get(seat.playerId);
      if (!held || held.entrant.game?.status === 'expired') this.byPlayer.set(seat.playerId, seat);
    }
    const scheduledAt = contest.scheduledAt?.getTime() ?? null;
    this.hostId = this.status === 'waiting' ? hostOf(this.seats, scheduledAt, now) : this.seats[0]!.playerId;
    this.common = this.describe(scheduledAt);
  }

  /** Everyone, by rank. */
  racers(): Racer[] {
    return this.ranked.map((seat) => this.racerOf(seat));
  }

  page(viewerId: string | null, page = 1): Race {
    const seats = (this.large ? this.ranked : this.seats).slice((page - 1) * RACE_PAGE_SIZE, page * RACE_PAGE_SIZE);
    if (this.contest.madeUpNames && seats.some(({ playerId }) => playerId === viewerId)) {
      return this.answer(viewerId, this.seenBy(viewerId, seats));
    }
    // Many ask for the same page, and its JSON costs more than all the rest.
    if (!this.pages.has(page)) {
      const racers = seats.map((seat) => this.racerOf(seat));
      this.pages.set(page, keepJson(racers, JSON.stringify(racers)));
    }
    return this.answer(viewerId, this.pages.get(page)!);
  }

  /** Of a large contest, only the leaders and the viewer's neighbours. */
  glance(viewerId: string | null): Race {
    if (!this.large) return this.page(viewerId);
    return this.answer(viewerId, this.seenBy(viewerId, this.ranked.slice(0, RACE_LEADERS)));
  }

  private answer(viewerId: string | null, players: Racer[]): Race {
    const seat = this.byPlayer.get(viewerId);
    const [own = null] = this.seenBy(viewerId, seat ? [seat] : []);
    const host = own && viewerId === this.hostId ? own.player : this.common.host;
    return { ...this.common, hostId: host.id, host, players, own, near: this.seenBy(viewerId, this.around(seat)) };
  }

  /** With no neighbours but the leaders, it gives the next who are still playing, or in a lobby the last to join. */
  private around(seat: Seat | undefined): Seat[] {
    if (!this.large) return [];
    const last = this.ranked.length;
    const otherwise = this.begun ? this.firstPlaying : last;
    const wanted = seat && seat.rank > RACE_LEADERS ? seat.rank - Math.ceil(RACE_LEADERS / 2) : otherwise;
    const first = Math.min(Math.max(wanted, RACE_LEADERS), last - RACE_LEADERS);
    return this.ranked.slice(first, first + RACE_LEADERS);
  }

  /** Under a made-up name the viewer still has their own id, by which they find themselves. */
  private seenBy(viewerId: string | null, seats: Seat[]): Racer[] {
    return seats.map((seat) => {
      const racer = this.racerOf(seat);
      if (!this.contest.madeUpNames || seat.playerId !== viewerId) return racer;
      return { ...racer, player: { ...racer.player, id: viewerId } };
    });
  }

  private racerOf(seat: Seat): Racer {
    if (seat.racer) return seat.racer;
    const { entrant, rank, present, absent } = seat;
    const { player, place, forfeited } = entrant;
    const game = this.begun ? entrant.game : null;
    const endedAt = game?.status === 'expired' ? game.deadline : game?.lastActionAt;
    return (seat.racer = {
      player: shownAs(this.contest, entrant),
      rank,
      gameId: game?.id ?? null,
      place,
      game: game && summaryOf({ ...game, player }),
      time: game && endedAt && game.status !== 'playing' ? endedAt.getTime() - game.beganAt.getTime() : null,
      present,
      absent,
      forfeited,
      tally: this.loaded.winnerIds.filter((id) => id === player.id).length,
    });
  }

  private describe(scheduledAt: number | null): ContestView['common'] {
    const { contest, seats, status } = this;
    const startsAt = contest.startsAt?.getTime() ?? null;
    const host = shownAs(contest, this.byPlayer.get(this.hostId)!.entrant);
    const playing = this.begun ? seats.filter(({ entrant }) => entrant.game?.status === 'playing') : [];
    return {
      id: contest.id,
      title: contest.title,
      locked: contest.locked,
      madeUpNames: contest.madeUpNames,
      variant: contest.variant as VariantId,
      status,
      code: contest.code?.toUpperCase() ?? null,
      hostId: host.id,
      host,
      timeLimit: contest.timeLimit,
      undoAllowed: contest.undoAllowed,
      hintsAllowed: contest.hintsAllowed,
      spectators: contest.spectators as Race['spectators'],
      rated: contest.rated,
      total: seats.length,
      counts: {
        present: seats.filter(({ present }) => present).length,
        playing: playing.length,
        playingAbsent: playing.filter(({ absent }) => absent).length,
      },
      scheduledAt,
      startsAt,
      deadline: startsAt && startsAt + contest.timeLimit * SECOND,
      seriesId: contest.seriesId,
      rematchId: contest.rematchId,
      now: this.loaded.now,
    };
  }
}
