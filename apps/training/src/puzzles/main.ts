// Mines puzzles from self-play, and adds them to those in packages/solver/src/puzzles.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { GOALS, formatPuzzle, parseVariant, readPuzzle, unwrap } from '@spinneret/engine';
import { randomNumbers } from '@spinneret/solver/bench';
import { dealOf, processorTime } from '../games.ts';
import { Collection } from './collection.ts';
import { mineGame } from './mine.ts';
import { carelessEndings, selfPlay } from './positions.ts';

const USAGE =
  'usage: npm run puzzles -- --from N [--deals N] [--quota N] [--games ID,ID…] [--goals GOAL,GOAL…] [--offline]';
const DEALS_A_SAVE = 20;

const { values } = parseArgs({
  options: {
    from: { type: 'string' },
    deals: { type: 'string', default: '200' },
    quota: { type: 'string', default: '30' },
    games: { type: 'string', default: 'spider-1,spider-2,spider-4,tarantula' },
    goals: { type: 'string', default: GOALS.join(',') },
    offline: { type: 'boolean', default: false },
  },
});
const [from, deals, quota] = [Number(values.from), Number(values.deals), Number(values.quota)];
const goals = GOALS.filter((goal) => values.goals.split(',').includes(goal));
if (![from, deals, quota].every(Number.isInteger) || goals.length < values.goals.split(',').length) {
  throw new Error(USAGE);
}
const variants = values.games.split(',').map((id) => unwrap(parseVariant(id)));

const file = new URL(import.meta.resolve(`@spinneret/solver/${values.offline ? 'offline-' : ''}puzzles.json`));
const lines = JSON.parse(readFileSync(file, 'utf8')) as string[];
const collection = new Collection(quota);
for (const line of lines) collection.add(readPuzzle(line));

for (let played = 1; played <= deals; played++) {
  for (const variant of variants) {
    const start = dealOf(variant, 'puzzles', from + played - 1);
    const games = selfPlay(variant, start);
    for (const goal of goals) {
      const positions = goal === 'win' ? carelessEndings(games, start, randomNumbers(from + played)) : games;
      lines.push(...mineGame(positions, goal, collection).map(formatPuzzle));
    }
  }
  if (played % DEALS_A_SAVE > 0 && played < deals) continue;
  writeFileSync(file, `${JSON.stringify(lines, null, 2)}\n`);
  console.error(`deal ${played} of ${deals}: ${lines.length} puzzles after ${(processorTime() / 1000).toFixed(0)} s`);
}
