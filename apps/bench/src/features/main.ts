// Times every feature through the pages, the routes and the command, at the usual size and at ten times that.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Node, startNode } from '@spinneret/system-tests/processes/node';
import { temporaryFolder } from '@spinneret/system-tests/processes/program';
import { Argument, Command } from 'commander';
import { startBrowser } from '../table/screen.ts';
import { measureCommands } from './commands.ts';
import { measurePages } from './pages.ts';
import { measureRoutes } from './routes.ts';
import { type World, makeWorld } from './world.ts';

const SCALES = [1, 10];
const PARTS = ['pages', 'routes', 'commands'];

const program = new Command('npm run bench:features --')
  .addArgument(new Argument('[part...]', 'what to measure; by default, everything').choices(PARTS))
  .option('--pages <pattern>', 'only the pages whose names match', '')
  .parse();
const parts = program.args.length > 0 ? program.args : PARTS;

async function print(headings: string[], rows: AsyncGenerator<[string, ...number[]]>): Promise<void> {
  const line = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  line(headings);
  line(headings.map(() => '---'));
  for await (const [name, ...times] of rows)
    line([name, ...times.map((time) => Math.round(time).toLocaleString('en'))]);
}

const root = temporaryFolder('features');
const nodes: Node[] = [];
const browser = await startBrowser();
try {
  const worlds: World[] = [];
  for (const scale of SCALES) {
    const folder = join(root, `${scale}`);
    nodes.push(await startNode({ DATA_DIR: join(folder, 'data'), SOLVE_AHEAD: 'on' }));
    worlds.push(await makeWorld(nodes.at(-1)!.url, folder, scale));
  }
  const twice = ['first', 'again', '10 ×: first', '10 ×: again'];
  const only = new RegExp(program.opts<{ pages: string }>().pages);
  if (parts.includes('pages')) await print(['page, ms', ...twice], measurePages(worlds, browser, only));
  if (parts.includes('routes')) await print(['route, ms', ...twice], measureRoutes(worlds));
  if (parts.includes('commands')) await print(['command, ms', 'usual', '10 ×'], measureCommands(worlds));
} finally {
  await browser.close();
  for (const node of nodes) await node.close();
  rmSync(root, { recursive: true, force: true });
}
