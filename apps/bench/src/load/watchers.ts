import { Connection } from '@spinneret/client';
import { gather, takeTurns } from './crowds.ts';
import { type Figure, median, percentile } from './figures.ts';
import { Player, follow } from './player.ts';
import type { Stage } from './stage.ts';

const WATCHERS = 500;
const INTERVAL = 250;

/** From a player's action until each watcher has it on their table. */
export async function measureWatchers(stage: Stage, seconds = 30): Promise<Figure[]> {
  const player = await stage.admit(Player.arrive(stage.url));
  const watchers = await gather(WATCHERS, () => {
    const connection = new Connection({ url: stage.url });
    stage.atEnd(() => connection.close());
    return follow(connection, player.live.id);
  });
  const moves: number[][] = [];
  await takeTurns([player], { interval: INTERVAL, seconds }, async (_, due) => {
    const seq = player.seq + 1;
    const arrivals = watchers.map((live) => live.until(({ game }) => game?.seq === seq).then(() => performance.now()));
    await player.act();
    moves.push((await Promise.all(arrivals)).map((arrival) => arrival - due));
  });
  const reach = moves.map((delays) => percentile(delays, 0.99));
  return [
    { measure: 'A move reaches 99% of 500 watchers, median move', value: median(reach), unit: 'ms' },
    { measure: `The same, slowest of ${moves.length} moves`, value: percentile(reach, 1), unit: 'ms', atMost: 100 },
  ];
}
