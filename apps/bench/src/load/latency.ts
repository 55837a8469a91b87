import { setTimeout } from 'node:timers/promises';
import { type Figure, median, percentile } from './figures.ts';
import { Player } from './player.ts';
import { returningPlayers } from './returning.ts';
import type { Stage } from './stage.ts';
import { processorTimeOf } from './usage.ts';

const PLAYERS = 5000;
const INTERVAL = 2000;
const NEWCOMERS = 20;
const NEWCOMER_INTERVAL = 500;

/** How long each of some newcomers waits for an identity, a game and its table. */
function arrivals(stage: Stage): Promise<number[]> {
  return Promise.all(
    Array.from({ length: NEWCOMERS }, async (_, index) => {
      await setTimeout(NEWCOMER_INTERVAL * index);
      const began = performance.now();
      await stage.admit(Player.arrive(stage.url));
      return performance.now() - began;
    }),
  );
}

/** How long a crowd waits for its acknowledgements, while games end and begin among it. */
export async function measureLatency(stage: Stage, seconds = 60, coldStart = false): Promise<Figure[]> {
  const crowd = await returningPlayers(stage, PLAYERS, { coldStart });
  const loads = Object.entries({ server: [stage.serverPid], Postgres: [stage.postgresPid], players: crowd.pids });
  const used = (): number[] => loads.map(([, pids]) => pids.reduce((sum, pid) => sum + processorTimeOf(pid), 0));
  const before = used();
  const [{ delays, lateness, returns }, waits] = await Promise.all([
    crowd.play({ interval: INTERVAL, seconds }),
    coldStart ? arrivals(stage) : [],
  ]);
  const shares = used().map((time, index) => (time - (before[index] ?? NaN)) / seconds / 10_000);
  const back: Figure[] = [
    { measure: 'Back in step, median', value: median(returns) / 1000, unit: 's' },
    // Only those who are back can move, so a slow return must not pass for quick moves.
    { measure: 'Back in step, last', value: percentile(returns, 1) / 1000, unit: 's', atMost: 8 },
    { measure: 'A new game meanwhile, slowest', value: percentile(waits, 1) / 1000, unit: 's', atMost: 1 },
  ];
  return [
    ...(coldStart ? back : []),
    { measure: 'Moves by 5,000 players', value: delays.length, unit: '' },
    { measure: 'Acknowledged, median', value: median(delays), unit: 'ms' },
    { measure: 'Acknowledged, 99th percentile', value: percentile(delays, 0.99), unit: 'ms', atMost: 100 },
    { measure: 'Acknowledged, slowest', value: percentile(delays, 1), unit: 'ms' },
    { measure: 'Sent late by the players, 99th percentile', value: percentile(lateness, 0.99), unit: 'ms' },
    ...loads.map(([name], index) => ({ measure: `Load, ${name}`, value: shares[index] ?? NaN, unit: '% of a core' })),
  ];
}
