import { median } from '../load/figures.ts';
import { type World, variant } from './world.ts';

const CALLS = 5;

/** What a program asks for to use each feature. */
const USES: Record<string, (world: World) => Promise<unknown>> = {
  'a new game, proven winnable': ({ api }) => api('POST /games', { body: { variant: 'spider-4' } }),
  'a graded deal': ({ api }) => api('POST /games', { body: { variant: 'spider-4', difficulty: 'hard' } }),
  'a game with its log': ({ api, ids }) => api('GET /games/:id/log', { params: { id: ids.playing } }),
  'a record': ({ api, ids }) => api('GET /games/:id/record', { params: { id: ids.ended } }),
  'a verdict': ({ api, ids }) => api('GET /games/:id/verdict', { params: { id: ids.ended } }),
  'an import': ({ api, record }) => api('POST /imports', { body: { record } }),
  'an offline game': ({ api, record }) =>
    api('PUT /offline-games/:key', {
      params: { key: crypto.randomUUID() },
      body: { record, beganAt: Date.now() - 3_600_000, times: record.actions.map((_, index) => 1000 * index) },
    }),
  'the dailies': ({ api, date }) => api('GET /dailies/:date', { params: { date } }),
  "a daily's board": ({ api, date }) => api('GET /dailies/:date/:variant/leaderboard', { params: { date, variant } }),
  'a leaderboard': ({ api }) => api('GET /leaderboards/:variant/:measure', { params: { variant, measure: 'score' } }),
  'a puzzle': ({ api }) => api('POST /puzzles/next', { body: {} }),
  'an exercise': ({ api }) => api('GET /me/exercises/next'),
  'a race': ({ api, ids }) => api('GET /races/:id', { params: { id: ids.race } }),
  'a challenge': ({ api, ids }) => api('GET /challenges/:id', { params: { id: ids.challenge } }),
  'a game against the bot': ({ api }) => api('POST /bot-challenges', { body: { variant } }),
  'what there is to watch': ({ api }) => api('GET /watch'),
  'a club': ({ api, ids }) => api('GET /clubs/:id', { params: { id: ids.club } }),
  "a round's board": ({ api, ids }) => api('GET /rounds/:id/leaderboard', { params: { id: ids.round } }),
  'a season': ({ api, ids }) => api('GET /seasons/:id', { params: { id: ids.season } }),
  'what waits': ({ api }) => api('GET /me/waiting'),
  "a player's figures": ({ api, ids }) => api('GET /players/:id', { params: { id: ids.me } }),
  "a player's games": ({ api, ids }) => api('GET /players/:id/games', { params: { id: ids.me } }),
  'the download': ({ api }) => api('GET /me/export'),
};

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** In milliseconds: the first call, which may find nothing cached, and the median of some more. */
export async function* measureRoutes(worlds: World[]): AsyncGenerator<[string, ...number[]]> {
  for (const [name, use] of Object.entries(USES)) {
    const figures: number[] = [];
    for (const world of worlds) {
      const times: number[] = [];
      while (times.length <= CALLS) times.push(await timeOf(() => use(world)));
      figures.push(times[0]!, median(times.slice(1)));
    }
    yield [name, ...figures];
  }
}
