import type { Pool } from 'pg';
import type { Logger } from 'pino';
import type { Jobs } from './jobs.ts';
import type { Database } from './database/database.ts';
import type { Direct } from './database/direct.ts';
import type { Limits } from './limits.ts';
import type { Metrics } from './metrics.ts';
import type { PushSender } from './push.ts';
import type { Settings } from './settings.ts';
import type { Clock } from './time.ts';

/** What any service would have. A module picks the few parts that it uses. */
export interface Platform {
  settings: Settings;
  log: Logger;
  clock: Clock;
  database: Database;
  /** The same database, for the few statements that every game runs. */
  direct: Direct;
  /** The connections under both. */
  pool: Pool;
  metrics: Metrics;
  limits: Limits;
  jobs: Jobs;
  push: PushSender;
}
