import { Command } from 'commander';
import { tuneHeap } from './heap.ts';

interface Flags {
  port?: string;
  host?: string;
  dataDir?: string;
  rateLimit: boolean;
}

/** If draining hangs, the process still ends before a supervisor would kill it. */
const DRAIN_LIMIT = 9000;

export const serveCommand = new Command('serve')
  .description('run the service')
  .option('--port <port>', 'the port to listen on (default: PORT, or 3000)')
  .option('--host <host>', 'the address to listen on; 0.0.0.0 opens it to the network (default: HOST, or 127.0.0.1)')
  .option('--data-dir <folder>', 'where the embedded database lives (default: DATA_DIR, or .spinneret)')
  .option('--no-rate-limit', 'turn the rate limits off, for tests and benchmarks')
  .addHelpText('after', '\nSet DATABASE_URL to use a Postgres server, and REDIS_URL too to run several nodes.')
  .action(async ({ port, host, dataDir, rateLimit }: Flags) => {
    // Loaded only here, so that the other commands start quickly.
    const { readSettings, startServer } = await import('@spinneret/server');
    tuneHeap();
    const { env } = process;
    const server = await startServer(
      readSettings({
        ...env,
        PORT: port ?? env.PORT,
        HOST: host ?? env.HOST,
        DATA_DIR: dataDir ?? env.DATA_DIR,
        RATE_LIMIT: rateLimit ? env.RATE_LIMIT : 'off',
      }),
    );
    let stopping = false;
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        // npm passes on a Ctrl+C that the terminal has already sent.
        if (stopping) return;
        stopping = true;
        setTimeout(() => process.exit(1), DRAIN_LIMIT);
        void server.close().then(() => process.exit(0));
      });
    }
    console.log(`Spinneret is at ${server.url}`);
  });
