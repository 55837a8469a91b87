import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseRecord, unwrap, viewOfPosition } from '@spinneret/engine';
import { COMMAND } from '@spinneret/system-tests/processes/node';
import { timeOf } from './routes.ts';
import { type World, freshRecords } from './world.ts';

interface Use {
  parameters: string[];
  /** Each is a line of standard input. */
  values?: object[];
  folder?: string;
}

const USES: Record<string, (world: World) => Use> = {
  '`deal`, 10 or 100 seeds': ({ scale }) => ({
    parameters: ['deal', 'spider-4', ...Array.from({ length: 10 * scale }, (_, seed) => `${seed}`)],
  }),
  '`replay`': ({ record }) => ({ parameters: ['replay'], values: [record] }),
  '`solve`, 1 or 10 deals': ({ scale }) => ({ parameters: ['solve'], values: freshRecords(scale) }),
  '`hint`, 1 or 10 views': ({ scale }) => ({
    parameters: ['hint'],
    values: freshRecords(scale).map((record) => ({
      variant: record.variant,
      view: viewOfPosition(unwrap(parseRecord(record)).start),
    })),
  }),
  '`review`': ({ record }) => ({ parameters: ['review'], values: [record] }),
  '`backup`': ({ folder }) => ({ parameters: ['backup', join(folder, 'backup')] }),
  '`restore`': ({ folder }) => ({ parameters: ['restore', join(folder, 'backup')], folder: join(folder, 'restored') }),
};

function run(world: World, { parameters, values = [], folder = join(world.folder, 'data') }: Use): Promise<unknown> {
  const running = promisify(execFile)(process.execPath, [COMMAND, ...parameters], {
    env: { DATA_DIR: folder },
    maxBuffer: Infinity,
  });
  running.child.stdin?.end(values.map((value) => JSON.stringify(value)).join('\n'));
  return running;
}

/** In milliseconds, with the start of Node. */
export async function* measureCommands(worlds: World[]): AsyncGenerator<[string, ...number[]]> {
  for (const [name, useIn] of Object.entries(USES)) {
    const figures: number[] = [];
    for (const world of worlds) {
      const use = useIn(world);
      figures.push(await timeOf(() => run(world, use)));
    }
    yield [name, ...figures];
  }
}
