import type { FastifyInstance } from 'fastify';
import type { Handle } from '../platform/http/router.ts';
import type { Platform } from '../platform/platform.ts';
import type { Bus } from '../platform/realtime/bus.ts';
import { PRESENCE_INTERVAL, Presence } from '../platform/realtime/presence.ts';
import { HOUR, MINUTE, SECOND } from '../platform/time.ts';
import { DealGuard } from './access/deal-guard.ts';
import type { AccessHooks } from './access/hooks.ts';
import { accessQuery, secretsPolicy } from './access/policy.ts';
import { Attendance } from './contests/attendance.ts';
import { contestHooks } from './contests/hooks.ts';
import { ContestProgress, PROGRESS_INTERVAL } from './contests/progress.ts';
import { ContestReader } from './contests/reading.ts';
import { deleteGames } from './games/changes.ts';
import { Committer } from './games/committer.ts';
import { Endings } from './games/endings.ts';
import { mergeGames } from './games/merging.ts';
import { packAbandoned, packGame } from './games/packer.ts';
import type { GameHooks, Policy } from './games/ports.ts';
import { GameReader } from './games/reader.ts';
import { Referee } from './games/referee.ts';
import { GameStore } from './games/store.ts';
import { announcePlayer } from './live/announce-player.ts';
import { Followers } from './live/followers.ts';
import type { Io } from './live/io.ts';
import { News, type NodeEvents } from './live/news.ts';
import { cutRevokedSockets, cutSlowSockets } from './live/sockets.ts';
import { Subscribers } from './live/subscribers.ts';
import { type TopicHooks, Topics } from './live/topics.ts';
import { defineMarkJobs, markHooks } from './marks/background.ts';
import { examine, judgeGame } from './marks/judge.ts';
import { type PlayerHooks, keptBy } from './players/hooks.ts';
import type { WaitingHooks } from './players/waiting.ts';
import type { PagePreviews } from './previews/preview.ts';
import { Bot } from './solving/bot.ts';
import { ReadyDeals } from './solving/ready-deals.ts';
import { Solver } from './solving/solver.ts';
import type { StandingsHooks } from './standings/hooks.ts';
import { surveyBoards } from './standings/milestones.ts';
import { Standings } from './standings/reading.ts';
import { keepStandings } from './standings/standings.ts';

/** A part in what spans features. A hook is handed its database, so it also works where no server runs. */
export type Hooks = AccessHooks & GameHooks & PlayerHooks & StandingsHooks & TopicHooks & WaitingHooks;

export interface Core extends Platform {
  hooks: readonly Hooks[];
  io: Io;
  bus: Bus<NodeEvents>;
  presence: Presence;
  news: News;
  subscribers: Subscribers;
  followers: Followers;
  topics: Topics;
  policy: Policy;
  dealGuard: DealGuard;
  store: GameStore;
  endings: Endings;
  referee: Referee;
  reader: GameReader;
  attendance: Attendance;
  contests: ContestReader;
  standings: Standings;
  solver: Solver;
  readyDeals: ReadyDeals;
  bot: Bot;
}

/** The few parts that a module of a feature uses. */
export type Parts<Name extends keyof Core> = Pick<Core, Name>;

export interface Feature {
  hooks?: Hooks;
  /** Says what a link to each of its pages shows in a chat. */
  previews?(core: Core): PagePreviews;
  /** Adds its routes and its jobs. `app` is for an address that must lie outside the API. */
  serve(handle: Handle, core: Core, app: FastifyInstance): void;
}

/** A player's games move before all else that is theirs, and are deleted after it. */
export function hooksOf(features: readonly Feature[]): Hooks[] {
  const given = features.flatMap(({ hooks }) => hooks ?? []);
  const rest: Hooks[] = [contestHooks, keepStandings(given), markHooks, ...given];
  return [
    { mergePlayers: (transaction, fromId, intoId) => mergeGames(transaction, rest, fromId, intoId) },
    ...rest,
    { deleting: (transaction, playerId) => deleteGames(transaction, { playerId, NOT: keptBy(rest, 'games') }) },
  ];
}

export function createCore(platform: Platform & Pick<Core, 'io' | 'bus' | 'hooks'>): Core {
  const { clock, database, direct, metrics, limits, io, bus, hooks } = platform;
  const presence = new Presence(bus);
  const news = new News(bus, presence);
  const subscribers = new Subscribers(presence);
  const policy = secretsPolicy(direct, clock, hooks);
  const store = new GameStore(direct);
  const endings = new Endings({ database, direct, clock, news, judge: examine, hooks });
  const committer = new Committer(direct, (actions, seconds) => metrics.committed(actions, seconds));
  const reader = new GameReader(store, endings, accessQuery(clock, hooks), clock);
  const attendance = new Attendance(database, presence, clock);
  const solver = new Solver();
  return {
    ...platform,
    presence,
    news,
    subscribers,
    followers: new Followers({ reader, store, presence, subscribers, limits, clock }),
    topics: new Topics({ io, presence, database, limits, hooks }),
    policy,
    dealGuard: new DealGuard(direct, store, clock, hooks),
    store,
    endings,
    referee: new Referee(store, committer, endings, policy, news, clock),
    reader,
    attendance,
    contests: new ContestReader({ database, direct, clock, endings, attendance }),
    standings: new Standings(database, hooks),
    solver,
    readyDeals: new ReadyDeals(solver),
    bot: new Bot(database, solver, clock),
  };
}

export function addCoreJobs(core: Core): void {
  const { jobs, settings, database, io, endings, presence, store, readyDeals } = core;
  const progress = new ContestProgress(database, io);
  jobs.define('expire', {
    find: () => endings.overdueDeals(),
    run: (dealId) => endings.expireOverdue({ dealId }),
    batch: 100,
    retryAfter: 5 * SECOND,
  });
  jobs.define('judge', { run: (id) => judgeGame(core, id), batch: 100 });
  defineMarkJobs(jobs, core);
  jobs.define('pack', { run: (id) => packGame(core.direct, id), batch: 200 });
  jobs.define('announcePlayer', { run: (id) => announcePlayer(core, id), batch: 100 });
  jobs.every(HOUR, () => packAbandoned(core.direct, core.clock()));
  jobs.every(PROGRESS_INTERVAL, () => progress.announce());
  jobs.every(SECOND, () => cutSlowSockets(core));
  jobs.every(2 * SECOND, () => core.subscribers.announceHeads(core.direct));
  jobs.every(2 * SECOND, () => core.followers.recheck());
  jobs.every(2 * SECOND, () => core.topics.recheck());
  jobs.every(2 * SECOND, () => cutRevokedSockets(core));
  jobs.every(PRESENCE_INTERVAL, () => presence.tellAll());
  jobs.every(PRESENCE_INTERVAL, () => core.attendance.save());
  jobs.every(20 * SECOND, () => surveyBoards(core.direct));
  jobs.every(10 * MINUTE, () => store.dropIdle());
  if (settings.REDIS_URL) jobs.every(2 * SECOND, () => core.topics.announceMissed());
  if (settings.SOLVE_AHEAD) {
    jobs.every(SECOND, () => readyDeals.refill());
    jobs.every(MINUTE, () => core.bot.playAhead());
  }
}
