import { startNginx } from '../../processes/nginx.ts';
import { startNode } from '../../processes/node.ts';
import { startPostgres } from '../../processes/postgres.ts';
import { startRedis } from '../../processes/redis.ts';
import { startRelay } from './relay.ts';

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** Two built nodes behind nginx, with Postgres and Redis, and a relay wherever the network may fail. */
export async function startCluster() {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const [toPostgres, toRedis] = await Promise.all([startRelay(postgres.url), startRelay(redis.url)]);
  const settings = { DATABASE_URL: toPostgres.url, REDIS_URL: toRedis.url, TRUSTED_PROXIES: '1' };
  const nodes = await Promise.all([startNode(settings), startNode(settings)]);
  const proxy = await startNginx(nodes);
  const toProxy = await startRelay(proxy.url);
  return {
    url: toProxy.url,
    /** For a crowd, whose traffic would be too much for a relay in the test's own process. */
    proxyUrl: proxy.url,
    postgres,
    redis,
    nodes,
    toPostgres,
    toRedis,
    toProxy,
    /** What the nodes logged as errors. A fault that was foreseen is not one. */
    errors: () =>
      nodes.flatMap(({ program }) => program.output.split('\n').filter((line) => /"level":[56]0/.test(line))),
    async close() {
      await Promise.all([proxy.close(), ...nodes.map(({ program }) => program.stop('SIGKILL'))]);
      for (const relay of [toProxy, toPostgres, toRedis]) relay.close();
      await Promise.all([postgres.close(), redis.close()]);
    },
  };
}
