// Serves the pages through Vite, and restarts the server whenever its source changes.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Plugin, context } from 'esbuild';
import { createServer } from 'vite';
import { COMMAND_BUNDLE, forgetStep, runStep } from './steps.ts';

let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
}

const restart: Plugin = {
  name: 'restart',
  setup(build) {
    build.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      await stopServer();
      server = spawn(process.execPath, ['dist/spinneret.js', 'serve'], { stdio: 'inherit' });
    });
  },
};

await runStep('prisma');
await runStep('pictures');
// The bundle is about to change behind the back of the ordinary build.
forgetStep('command');
await (await context({ ...COMMAND_BUNDLE, plugins: [...COMMAND_BUNDLE.plugins!, restart] })).watch();

const pages = await (await createServer({ root: 'apps/web' })).listen();
console.log(`Open ${pages.resolvedUrls?.local[0]}, where pages reload as you edit.`);

// Vite answers SIGTERM by exiting, so the server is stopped on the way out.
process.on('exit', () => server?.kill());
process.on('SIGINT', () => void stopServer().then(() => process.exit()));
