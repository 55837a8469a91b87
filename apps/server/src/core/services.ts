import type { Pool } from 'pg';
import type { Logger } from 'pino';
import { standingsHook } from './standings/standings.ts';
import { Bot } from '../features/challenges/bot.ts';
import { Dailies } from '../features/dailies/dailies.ts';
import type { Database } from '../platform/database/database.ts';
import { Committer } from './games/committer.ts';
import { Endings } from './games/endings.ts';
import type { Policy } from './games/policy.ts';
import { GameReader } from './games/reader.ts';
import { Referee } from './games/referee.ts';
import { GameStore } from './games/store.ts';
import { Limits } from '../platform/limits.ts';
import type { Io } from './live/io.ts';
import { News } from './live/news.ts';
import { Presence } from '../platform/realtime/presence.ts';
import { Metrics } from '../platform/metrics.ts';
import { placesHook } from './contests/places.ts';
import { Races } from '../features/races/races.ts';
import { secretsPolicy } from './access/policy.ts';
import type { Settings } from '../platform/settings.ts';
import { Solver } from './solving/solver.ts';
import { DealStock } from './solving/ready-deals.ts';
import type { Clock } from '../platform/time.ts';

interface Foundations {
  settings: Settings;
  log: Logger;
  clock: Clock;
  database: Database;
  /** The connections under `database`. */
  pool: Pool;
  io: Io;
}

export interface Services extends Foundations {
  metrics: Metrics;
  limits: Limits;
  presence: Presence;
  news: News;
  policy: Policy;
  store: GameStore;
  endings: Endings;
  referee: Referee;
  reader: GameReader;
  solver: Solver;
  stock: DealStock;
  dailies: Dailies;
  races: Races;
  bot: Bot;
}

/** The one place where the features are put together. */
export function createServices(foundations: Foundations): Services {
  const { settings, clock, database, pool, io } = foundations;
  const shared = settings.REDIS_URL !== undefined;
  const presence = new Presence(io, shared);
  const news = new News(io, presence, shared);
  const changed = news.changed.bind(news);
  const policy = secretsPolicy(database, clock);
  const store = new GameStore(database);
  const endings = new Endings(database, clock, news, [standingsHook(changed), placesHook(changed)]);
  const metrics = new Metrics();
  const committer = new Committer(pool, (actions, seconds) => metrics.committed(actions, seconds));
  const solver = new Solver();
  const stock = new DealStock(solver);
  return {
    ...foundations,
    metrics,
    limits: new Limits(settings.RATE_LIMIT),
    presence,
    news,
    policy,
    store,
    endings,
    referee: new Referee(store, committer, endings, policy, news, clock),
    reader: new GameReader(store, endings, policy, clock),
    solver,
    stock,
    dailies: new Dailies(database, solver, clock),
    races: new Races(database, stock, news, clock),
    bot: new Bot(database, solver, clock),
  };
}
