import { setTimeout } from 'node:timers/promises';
import type { Cluster } from './cluster.ts';

/** Each way in which a part can fail, by name. Each ends with the part working again. */
export function faultsOf({ nodes, postgres, redis, toProxy, toPostgres, toRedis }: Cluster, random: () => number) {
  const awhile = () => setTimeout(200 + random() * 800);
  const restart = (signal: NodeJS.Signals, ...servers: { program: Cluster['redis']['program'] }[]) =>
    Promise.all(
      servers.map(async ({ program }) => {
        await program.stop(signal);
        await awhile();
        await program.start();
      }),
    );
  const loseAnswers = async (relay: Cluster['toProxy']) => {
    relay.loseAnswers();
    await awhile();
    relay.cut();
  };
  return {
    'kill the first node': () => restart('SIGKILL', nodes[0]),
    'kill the second node': () => restart('SIGKILL', nodes[1]),
    'kill both nodes': () => restart('SIGKILL', ...nodes),
    'drain a node': () => restart('SIGTERM', nodes[random() < 0.5 ? 0 : 1]),
    'crash Postgres': () => restart('SIGQUIT', postgres),
    'restart Postgres': () => restart('SIGINT', postgres),
    'kill Redis': () => restart('SIGKILL', redis),
    'cut half of the sockets': () => toProxy.cut(() => random() < 0.5),
    'lose acknowledgements': () => loseAnswers(toProxy),
    'lose the answers to commits': () => loseAnswers(toPostgres),
    'lose news': () => loseAnswers(toRedis),
  };
}
