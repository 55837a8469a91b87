// Measures the built server on a real Postgres, and prints the tables for docs/developing/performance.md.
import { cpus, totalmem } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { measureBoards } from '../boards/boards.ts';
import { measureClub } from '../clubs/clubs.ts';
import { measureBytes } from './bytes.ts';
import { measureDisk } from './disk.ts';
import { measureEndings } from './endings.ts';
import { measureFairness } from './fairness.ts';
import { type Figure, formatFigure, misses } from './figures.ts';
import { measureLatency } from './latency.ts';
import { measureLoading } from './loading.ts';
import { measureMemory } from './memory.ts';
import { measureMoves } from './moves.ts';
import { RACE_SETTINGS, measureRace } from './race.ts';
import { type Stage, withStage } from './stage.ts';
import { measureWatchers } from './watchers.ts';

const SCENARIOS = {
  moves: measureMoves,
  endings: measureEndings,
  bytes: measureBytes,
  latency: measureLatency,
  'cold-start': (stage, seconds) => measureLatency(stage, seconds, true),
  loading: measureLoading,
  disk: measureDisk,
  watchers: measureWatchers,
  race: measureRace,
  fairness: measureFairness,
  'boards-100k': (stage) => measureBoards(stage, 100_000),
  'boards-1m': (stage) => measureBoards(stage, 1_000_000),
  club: measureClub,
  memory: measureMemory,
} satisfies Record<string, (stage: Stage, seconds?: number) => Promise<Figure[]>>;

type Name = keyof typeof SCENARIOS;
const NAMES = Object.keys(SCENARIOS) as Name[];

/** A client waits patiently for a server that has hung, so the run as a whole must not. */
const SCENARIO_LIMIT_MINUTES = 40;
const MAX_SECONDS = 1800;

function parseSeconds(text: string): number {
  if (Number(text) >= 10 && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be from 10 to ${MAX_SECONDS}.`);
}

function giveUp(message: string): never {
  console.error(message);
  process.exit(1);
}

async function run(names: Name[], { seconds, profile }: { seconds?: number; profile?: string }): Promise<void> {
  if (process.platform !== 'linux') giveUp('The benchmark reads /proc, so it needs Linux.');
  const nodeFlags = profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [];
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, Node ${process.versions.node}`);
  for (const name of names.length > 0 ? names : NAMES) {
    console.log(`\n| ${name} | measured | target |\n| --- | --- | --- |`);
    const limit = setTimeout(
      () => giveUp(`The scenario ${name} did not end within ${SCENARIO_LIMIT_MINUTES} minutes.`),
      SCENARIO_LIMIT_MINUTES * 60_000,
    );
    const figures = await withStage(
      nodeFlags,
      (stage) => SCENARIOS[name](stage, seconds),
      name === 'race' ? RACE_SETTINGS : {},
    );
    clearTimeout(limit);
    console.log(figures.map(formatFigure).join('\n'));
    if (figures.some(misses)) process.exitCode = 1;
  }
}

// Leaving by `exit` stops the servers that were started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

await new Command('npm run bench --')
  .description('Measure the built server. The exit status is 1 if a target is missed.')
  .addArgument(new Argument('[scenario...]', 'what to measure; by default, everything').choices(NAMES))
  .option('--seconds <seconds>', 'how long latency, cold-start, watchers, race and memory play for', parseSeconds)
  .option('--profile <folder>', "write the server's CPU profiles there")
  .action(run)
  .parseAsync();
