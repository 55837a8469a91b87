// npm runs this before it packs, and when it installs from a git URL. Nothing is installed yet, so it is JavaScript.
import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

const { npm_config_user_agent: runner = '', SPINNERET_PREPARING: nested } = process.env;

// pnpm runs it after every install, when there is nothing to do.
if (!runner.startsWith('pnpm/') && !nested) {
  // npm knows nothing of the workspace, so what it installed is of no use.
  if (existsSync('node_modules/.package-lock.json')) rmSync('node_modules', { recursive: true });
  // These describe the outer install, and would send the inner one astray.
  const outer = /^npm_config_(global|location|prefix|dry_run)$/i;
  const inherited = Object.entries(process.env).filter(([name]) => !outer.test(name));
  const env = { ...Object.fromEntries(inherited), SPINNERET_PREPARING: '1' };
  // Standard output is left to `npm pack`, which prints the tarball's name there.
  execSync('npm run build', { env, stdio: ['ignore', process.stderr, process.stderr] });
}
