import { USUAL_LENGTH, recordOf } from './choices.ts';
import { type Figure, median } from './figures.ts';
import { Player, follow } from './player.ts';
import type { Stage } from './stage.ts';

const WARM_UP_LOADS = 30;
const LOADS = 100;

/** From asking for a game until its table can be drawn. The server reads and replays the whole log each time. */
async function timeLoad(player: Player, gameId: string): Promise<number> {
  const start = performance.now();
  const live = await follow(player.connection, gameId);
  const time = performance.now() - start;
  live.close();
  await live.until(({ synced }) => !synced);
  return time;
}

export async function measureLoading(stage: Stage): Promise<Figure[]> {
  const reader = await stage.admit(Player.arrive(stage.url));
  const usual = await stage.admit(Player.arrive(stage.url, recordOf(USUAL_LENGTH)));
  const long = await stage.admit(Player.arrive(stage.url, recordOf(10 * USUAL_LENGTH)));
  const loads = [];
  for (let load = 0; load < WARM_UP_LOADS + LOADS; load++) {
    loads.push({ usual: await timeLoad(reader, usual.live.id), long: await timeLoad(reader, long.live.id) });
  }
  const usualTime = median(loads.slice(WARM_UP_LOADS).map((load) => load.usual));
  const longTime = median(loads.slice(WARM_UP_LOADS).map((load) => load.long));
  return [
    { measure: `Loading ${usual.seq} actions`, value: usualTime, unit: 'ms' },
    { measure: `Loading ${long.seq} actions`, value: longTime, unit: 'ms' },
    { measure: 'Long against usual', value: longTime / usualTime, unit: '×', atMost: 10 },
  ];
}
