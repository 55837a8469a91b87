import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { type Core, addCoreJobs, createCore } from '../core/core.ts';
import { createIo } from '../core/live/io.ts';
import { serveSockets } from '../core/live/sockets.ts';
import { createAskers } from '../core/players/askers.ts';
import { Previews } from '../core/previews/previews.ts';
import { AutomaticBackups } from '../platform/backup/automatic.ts';
import { Jobs } from '../platform/jobs.ts';
import { openDatabase, serviceBeganAt } from '../platform/database/database.ts';
import { Direct } from '../platform/database/direct.ts';
import { lendConnection } from '../platform/database/lending.ts';
import { tendEmbedded } from '../platform/database/upkeep.ts';
import { createApp } from '../platform/http/app.ts';
import { Cookies } from '../platform/http/cookies.ts';
import { createRouter } from '../platform/http/router.ts';
import { Limits } from '../platform/limits.ts';
import { createLog } from '../platform/log.ts';
import { Metrics, serveMetrics } from '../platform/metrics.ts';
import { PushSender } from '../platform/push.ts';
import { Bus } from '../platform/realtime/bus.ts';
import { connectRedis } from '../platform/realtime/redis.ts';
import type { Settings } from '../platform/settings.ts';
import { type Clock, HOUR, MINUTE } from '../platform/time.ts';
import { cleanUp } from './clean-up.ts';
import { FEATURES, HOOKS } from './features.ts';

export interface RunningServer {
  url: string;
  services: Core;
  /** Answers what is in hand, then stops. */
  close(): Promise<void>;
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'is already in use; choose another with --port',
  EACCES: 'needs more privilege; choose another with --port',
};

/** After a restart every player comes back at once. Past Node's default of 511, the system drops or resets them. */
const WAITING_CONNECTIONS = 4096;

async function listen(app: FastifyInstance, { PORT, HOST }: Settings): Promise<string> {
  try {
    await app.listen({ port: PORT, host: HOST, backlog: WAITING_CONNECTIONS });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const fault = LISTEN_FAULTS[code] ?? `cannot be used (${code}); check --host`;
    throw new Error(`Port ${PORT} on ${HOST} ${fault}.`, { cause: error });
  }
  const host = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST.replace(/^(.*:.*)$/, '[$1]');
  return `http://${host}:${(app.server.address() as AddressInfo).port}`;
}

/** Starts a node. What it throws is one sentence for whoever started it. Tests give their own clock and push service. */
export async function startServer(
  settings: Settings,
  clock: Clock = Date.now,
  pushServices?: RegExp,
): Promise<RunningServer> {
  const stops: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const stop of stops.splice(0).reverse()) await stop();
  };
  try {
    const log = createLog(settings.LOG_LEVEL);
    const backups = new AutomaticBackups({ settings, clock, log });
    const opened = await openDatabase(settings, (old) => backups.beforeMigrating(old));
    const { database, pool } = opened;
    stops.push(() => opened.close());
    if (!settings.DATABASE_URL) stops.push(await lendConnection(pool));
    const cookies = new Cookies(await serviceBeganAt(database, clock()), settings.PUBLIC_URL);

    const io = createIo();
    const redis = settings.REDIS_URL ? await connectRedis(settings.REDIS_URL, log) : undefined;
    stops.push(() => redis?.close());
    const direct = new Direct(pool, settings.PREPARE_STATEMENTS && settings.DATABASE_URL !== undefined);
    const jobs = new Jobs(direct, clock, log);
    const [metrics, limits] = [new Metrics(), new Limits(settings.RATE_LIMIT, pool)];
    const push = new PushSender(log, pushServices);
    const platform = { settings, log, clock, database, direct, pool, metrics, limits, jobs, push };
    const services = createCore({ ...platform, io, bus: new Bus(redis), hooks: HOOKS });
    addCoreJobs(services);
    await backups.start(services);
    stops.push(() => backups.stop());
    jobs.every(HOUR, () => cleanUp(database, HOOKS, clock()));
    if (!settings.DATABASE_URL) jobs.every(5 * MINUTE, () => tendEmbedded(pool));
    const described = FEATURES.map((feature) => feature.previews?.(services) ?? {});
    const previews = new Previews(services, described);
    stops.push(() => previews.close());
    const app = await createApp(services, previews, cookies);
    previews.servePictures(app);
    const handle = createRouter(app, services, cookies, createAskers(services));
    for (const feature of FEATURES) feature.serve(handle, services, app);
    io.attach(app.server);
    const drainSockets = serveSockets(services, cookies);
    stops.push(() => Promise.all([app.close(), services.solver.close(), drainSockets()]));

    if (settings.METRICS_PORT) stops.push(await serveMetrics(metrics, settings, () => io.sockets.sockets.size));
    const url = await listen(app, settings);
    jobs.start();
    stops.push(() => jobs.stop());
    return { url, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
