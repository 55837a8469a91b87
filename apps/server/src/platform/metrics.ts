import { once } from 'node:events';
import { createServer } from 'node:http';
import type { ErrorCode } from '@spinneret/protocol';
import { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import type { Settings } from './settings.ts';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** What a node counts. A move pays only its share of one entry for each batch, and no label comes from a client. */
export class Metrics {
  readonly registry = new Registry();
  private readonly actions = new Counter({
    name: 'spinneret_actions_total',
    help: 'Actions committed, apart from those that end a game',
    registers: [this.registry],
  });
  private readonly commits = new Histogram({
    name: 'spinneret_commit_seconds',
    help: 'Time to commit one batch of actions',
    buckets: BUCKETS,
    registers: [this.registry],
  });
  private readonly requests = new Histogram({
    name: 'spinneret_http_request_seconds',
    help: 'Time to answer an HTTP request',
    labelNames: ['method', 'route'],
    buckets: BUCKETS,
    registers: [this.registry],
  });
  private readonly refusals = new Counter({
    name: 'spinneret_refusals_total',
    help: 'Requests and socket events answered with an error',
    labelNames: ['code'],
    registers: [this.registry],
  });

  /** A figure that is read at each scrape. While the database is away it is NaN, and the rest are still served. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect() {
        this.set(await Promise.resolve(read()).catch(() => NaN));
      },
    });
  }

  committed(actions: number, seconds: number): void {
    this.actions.inc(actions);
    this.commits.observe(seconds);
  }

  /** `route` is a route's pattern. Pages, files and unknown addresses are counted together. */
  answered(method: string, route: string | undefined, seconds: number): void {
    const own = route?.startsWith('/api/') || route === '/healthz';
    this.requests.observe(own ? { method, route } : { method: 'any', route: 'other' }, seconds);
  }

  refused(code: ErrorCode): void {
    this.refusals.inc({ code });
  }
}

/** Serves `/metrics` on a port of its own, so that no proxy in front of the game can make it public. */
export async function serveMetrics(
  metrics: Metrics,
  settings: Settings,
  countSockets: () => number,
): Promise<() => void> {
  const { METRICS_PORT, METRICS_HOST } = settings;
  const { registry } = metrics;
  collectDefaultMetrics({ register: registry });
  metrics.gauge('spinneret_sockets', 'Sockets connected to this node', countSockets);
  const server = createServer(({ url }, response) => {
    if (url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  try {
    await once(server.listen(METRICS_PORT, METRICS_HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`METRICS_PORT ${METRICS_PORT} on ${METRICS_HOST} cannot be used (${code}).`, { cause: error });
  }
  return () => server.close().closeAllConnections();
}
