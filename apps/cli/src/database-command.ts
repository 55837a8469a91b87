import type * as Server from '@spinneret/server';
import { Command } from 'commander';

/** A command that works on the database which `serve` would use. */
export function databaseCommand(name: string): Command {
  return new Command(name)
    .option('--data-dir <folder>', 'where the embedded database lives (default: DATA_DIR, or .spinneret)')
    .addHelpText('after', '\nSet DATABASE_URL to use a Postgres server.');
}

/** Loads the server only when it is needed, so that the other commands start quickly. */
export async function loadServer(command: Command): Promise<{ server: typeof Server; settings: Server.Settings }> {
  const { dataDir } = command.opts<{ dataDir?: string }>();
  const { DATABASE_URL, DATA_DIR, BACKUP_DIR } = process.env;
  // Someone moving between the two could otherwise back up, or fill, the one that they did not mean.
  if (dataDir && DATABASE_URL?.trim()) throw new Error('Both --data-dir and DATABASE_URL name a database. Give one.');
  const server = await import('@spinneret/server');
  return { server, settings: server.readSettings({ DATABASE_URL, BACKUP_DIR, DATA_DIR: dataDir ?? DATA_DIR }) };
}
