import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../../../../..', import.meta.url));
const run = promisify(execFile);

/** Builds a commit of this repository, once on each machine, and gives the path of its command. */
export async function buildRelease(commit: string): Promise<string> {
  const folder = join(homedir(), '.cache/spinneret/releases', commit);
  const done = join(folder, 'built');
  if (!existsSync(done)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    await run('git', ['archive', '--output', join(folder, 'source.tar'), commit], { cwd: ROOT });
    await run('tar', ['-xf', 'source.tar'], { cwd: folder });
    // Vitest asks for a development build, and the outer pnpm tells the inner one that nothing needs installing.
    const env = { ...process.env, NODE_ENV: undefined, pnpm_config_verify_deps_before_run: undefined };
    await run('npm', ['run', 'build'], { cwd: folder, env });
    writeFileSync(done, '');
  }
  return join(folder, 'dist/spinneret.js');
}
