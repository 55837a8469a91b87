import type { AddressInfo } from 'node:net';
import { VARIANT_IDS } from '@spinneret/engine';
import type { FastifyInstance } from 'fastify';
import { boardRoutes } from '../features/boards/routes.ts';
import { challengeRoutes } from '../features/challenges/routes.ts';
import { Chores } from '../platform/chores.ts';
import { cleanUp } from './clean-up.ts';
import { dailyRoutes } from '../features/dailies/routes.ts';
import { openDatabase } from '../platform/database/database.ts';
import { gameRoutes } from '../features/solo/routes.ts';
import { createApp } from '../platform/http/app.ts';
import { createRouter } from '../platform/http/router.ts';
import { identityRoutes } from '../features/account/routes.ts';
import { createIo } from '../core/live/io.ts';
import { LostNews } from '../core/live/lost-news.ts';
import { PRESENCE_INTERVAL } from '../platform/realtime/presence.ts';
import { joinNodes } from '../platform/realtime/redis.ts';
import { cutRevokedSockets, cutSlowSockets, serveSockets } from '../core/live/sockets.ts';
import { createLog } from '../platform/log.ts';
import { serveMetrics } from '../platform/metrics.ts';
import { playerRoutes } from '../features/account/profile.ts';
import { raceRoutes } from '../features/races/routes.ts';
import { type Services, createServices } from '../core/services.ts';
import type { Settings } from '../platform/settings.ts';
import { statisticsRoutes } from '../features/statistics/routes.ts';
import { type Clock, HOUR, MINUTE, SECOND } from '../platform/time.ts';
import { watchRoutes } from '../features/watch/routes.ts';

export interface RunningServer {
  url: string;
  services: Services;
  /** Answers what is in hand, then stops. */
  close(): Promise<void>;
}

const FEATURES = [
  playerRoutes,
  gameRoutes,
  dailyRoutes,
  boardRoutes,
  raceRoutes,
  challengeRoutes,
  watchRoutes,
  statisticsRoutes,
  identityRoutes,
];

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'is already in use; choose another with --port',
  EACCES: 'needs more privilege; choose another with --port',
};

async function listen(app: FastifyInstance, { PORT, HOST }: Settings): Promise<string> {
  try {
    await app.listen({ port: PORT, host: HOST });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const fault = LISTEN_FAULTS[code] ?? `cannot be used (${code}); check --host`;
    throw new Error(`Port ${PORT} on ${HOST} ${fault}.`, { cause: error });
  }
  const host = HOST === '0.0.0.0' || HOST === '::' ? 'localhost' : HOST.replace(/^(.*:.*)$/, '[$1]');
  return `http://${host}:${(app.server.address() as AddressInfo).port}`;
}

function startChores(services: Services): Chores {
  const { settings, log, database, clock, endings, news, presence, store, stock, dailies, bot } = services;
  const chores = new Chores(log);
  chores.every(SECOND, () => endings.expireOverdue());
  chores.every(SECOND, () => cutSlowSockets(services));
  chores.every(2 * SECOND, () => news.announceHeads(database));
  chores.every(PRESENCE_INTERVAL, () => presence.tellAll());
  chores.every(MINUTE, () => cutRevokedSockets(services));
  chores.every(10 * MINUTE, () => store.dropIdle());
  chores.every(HOUR, () => cleanUp(database, clock()));
  if (settings.REDIS_URL) {
    const lostNews = new LostNews(services);
    chores.every(2 * SECOND, () => lostNews.announceRaces());
    chores.every(2 * SECOND, () => lostNews.reconsiderWatchers());
  }
  if (settings.SOLVE_AHEAD) {
    chores.every(SECOND, () => stock.refill());
    chores.every(10 * MINUTE, () => dailies.makeAhead());
    chores.every(MINUTE, () => bot.playAhead(VARIANT_IDS));
  }
  return chores;
}

/** Starts a node. What it throws is one sentence for whoever started it. */
export async function startServer(settings: Settings, clock: Clock = Date.now): Promise<RunningServer> {
  const stops: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const stop of stops.splice(0).reverse()) await stop();
  };
  try {
    const log = createLog(settings.LOG_LEVEL);
    const opened = await openDatabase(settings);
    const { database } = opened;
    stops.push(() => opened.close());
    await database.service.createMany({ data: { id: 1, beganAt: new Date(clock()) }, skipDuplicates: true });

    const io = createIo();
    if (settings.REDIS_URL) stops.push(await joinNodes(io, settings.REDIS_URL, log));
    const services = createServices({ settings, log, clock, database, pool: opened.pool, io });
    const app = await createApp(services);
    const handle = createRouter(app, services);
    for (const register of FEATURES) register(handle, services);
    io.attach(app.server);
    const drainSockets = serveSockets(services);
    stops.push(() => Promise.all([app.close(), services.solver.close(), drainSockets()]));

    if (settings.METRICS_PORT) stops.push(await serveMetrics(services));
    const url = await listen(app, settings);
    const chores = startChores(services);
    stops.push(() => chores.stop());
    return { url, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
