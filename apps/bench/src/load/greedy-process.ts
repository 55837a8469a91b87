// Runs apart from the players whose moves are timed, so that its own work is not counted as their wait.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { gather } from './crowds.ts';
import { GREEDS, Greedy, longestRecord } from './greed.ts';

/** Sent when a kind of greed begins, and again with its count when it has ended. */
export interface GreedNews {
  name: string;
  served?: number;
}

const LONG_GAMES = 12;
const LONGEST_GREED = 2000;
const SETTLING_TIME = 300;

const tell = (news: GreedNews): unknown => process.send?.(news);
const [url] = (await once(process, 'message')) as [string];

const hoarder = await new Greedy(url, 'hoarder').join();
const longGames = await gather(
  LONG_GAMES,
  async (deal) => (await hoarder.make('POST /imports', longestRecord(deal))).id,
);

for (const [index, [name, setUp]] of Object.entries(GREEDS).entries()) {
  // A new address each time, so that each kind has the whole allowance.
  const client = await new Greedy(url, `client-${index}`).join();
  const sendAll = await setUp({ client, hoarder, longGames });
  let served = 0;
  tell({ name });
  const answers = sendAll().map(async (answer) => (await answer) && served++);
  await Promise.race([Promise.allSettled(answers), setTimeout(LONGEST_GREED)]);
  client.leave();
  await setTimeout(SETTLING_TIME);
  tell({ name, served });
}
hoarder.leave();
process.disconnect();
