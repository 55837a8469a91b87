import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { startNode } from '@spinneret/system-tests/processes/node';
import { gather } from './crowds.ts';
import { type Figure, percentile } from './figures.ts';
import type { GreedNews } from './greedy-process.ts';
import { Player } from './player.ts';
import type { Stage } from './stage.ts';

const PLAYERS = 5;
const PAUSE = 50;

/** The slowest of other people's moves, on a node with its limits on, while one client asks for all that they allow. */
export async function measureFairness(stage: Stage): Promise<Figure[]> {
  const settings = { DATABASE_URL: stage.databaseUrl, RATE_LIMIT: 'on', TRUSTED_PROXIES: '1' };
  const node = await startNode(settings, stage.nodeFlags);
  stage.atEnd(() => node.close());
  const players = await gather(PLAYERS, () => stage.admit(Player.arrive(node.url)));
  const greedy = fork(new URL('./greedy-process.ts', import.meta.url));
  stage.atEnd(() => greedy.kill());

  const rounds: { measure: string; delays: number[] }[] = [];
  /** Set while the client is being greedy. A move counts for the round in which it was sent. */
  let delays: number[] | undefined;
  greedy.send(node.url);
  greedy.on('message', ({ name, served }: GreedNews) => {
    if (delays) rounds.push({ measure: `Slowest move while a client ${name} (${served} served)`, delays });
    delays = served === undefined ? [] : undefined;
  });

  // The pause is shorter than the target, so any stall past it catches a move on its way.
  async function play(player: Player, index: number): Promise<void> {
    await setTimeout((PAUSE * index) / PLAYERS);
    while (greedy.connected) {
      const began = performance.now();
      const round = delays;
      if (round) await player.act().then(() => round.push(performance.now() - began));
      await setTimeout(PAUSE);
    }
  }
  await Promise.all([once(greedy, 'exit'), ...players.map(play)]);
  if (greedy.exitCode !== 0) throw new Error('The greedy client failed.');
  return rounds.map(({ measure, delays }) => ({ measure, value: percentile(delays, 1), unit: 'ms', atMost: 100 }));
}
