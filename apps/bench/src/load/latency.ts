import { takeTurns } from './crowds.ts';
import { type Figure, median, percentile } from './figures.ts';
import { returningPlayers } from './returning.ts';
import type { Stage } from './stage.ts';
import { processorTimeOf } from './usage.ts';

const PLAYERS = 2000;
const INTERVAL = 2000;

/** How long a crowd waits for its acknowledgements, while games end and begin among it. */
export async function measureLatency(stage: Stage, seconds = 60): Promise<Figure[]> {
  const players = await returningPlayers(stage, PLAYERS);
  const delays: number[] = [];
  const before = { server: processorTimeOf(stage.serverPid), postgres: processorTimeOf(stage.postgresPid) };
  await takeTurns(players, { interval: INTERVAL, seconds }, async (player, due) => {
    await player.takeTurn();
    delays.push(performance.now() - due);
    await player.replaceEndedGame();
  });
  const share = (pid: number, since: number): number => (processorTimeOf(pid) - since) / seconds / 10_000;
  return [
    { measure: 'Moves by 2,000 players', value: delays.length, unit: '' },
    { measure: 'Acknowledged, median', value: median(delays), unit: 'ms' },
    { measure: 'Acknowledged, 99th percentile', value: percentile(delays, 0.99), unit: 'ms', atMost: 100 },
    { measure: 'Acknowledged, slowest', value: percentile(delays, 1), unit: 'ms' },
    { measure: 'Load, server', value: share(stage.serverPid, before.server), unit: '% of a core' },
    { measure: 'Load, Postgres', value: share(stage.postgresPid, before.postgres), unit: '% of a core' },
  ];
}
