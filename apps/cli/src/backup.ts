import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import type { Readable, Writable } from 'node:stream';
import type { Command } from 'commander';
import { databaseCommand, loadServer } from './database-command.ts';

type Counts = Record<string, number>;

function report(done: string, { players, games, actions, packed_logs: packed }: Counts): void {
  const logs = packed ? `, packed logs: ${packed}` : '';
  console.error(`${done} (players: ${players}, games: ${games}, actions: ${actions}${logs}).`);
}

/** The file gets its name only once all of it is on the disk. It holds the dailies' seeds, so it is private. */
async function writeWhole(file: string, write: (output: Writable) => Promise<Counts>): Promise<Counts> {
  if (existsSync(file)) throw new Error(`${file} exists already. A backup never replaces a file.`);
  const partial = `${file}.${process.pid}.partial`;
  const handle = await open(partial, 'wx', 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be written (${code}).`);
  });
  const output = handle.createWriteStream({ flush: true });
  try {
    const counts = await write(output);
    await (await import('@spinneret/server')).renameDurably(partial, file);
    return counts;
  } finally {
    output.destroy();
    await rm(partial, { force: true });
  }
}

async function openInput(file: string): Promise<Readable> {
  const handle = await open(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be read (${code}).`);
  });
  if ((await handle.stat()).isDirectory()) throw new Error(`${file} is a folder, and a backup is a file.`);
  return handle.createReadStream();
}

export const backupCommand = databaseCommand('backup')
  .description('write the whole database to a file')
  .argument('<file>', 'a new file, or - for standard output')
  .action(async (file: string, _flags: unknown, command: Command) => {
    if (file === '-' && process.stdout.isTTY) throw new Error('A backup is not text. Send it to a file or a pipe.');
    const { server, settings } = await loadServer(command);
    const write = (output: Writable): Promise<Counts> => server.backUp(settings, output);
    // A reader that leaves early has no backup, so here a closed pipe is a fault.
    process.exitCode = 1;
    report('Backed up', await (file === '-' ? write(process.stdout) : writeWhole(file, write)));
    process.exitCode = 0;
  });

export const restoreCommand = databaseCommand('restore')
  .description('fill a new, empty database from a backup')
  .argument('<file>', 'a backup, or - for standard input')
  .action(async (file: string, _flags: unknown, command: Command) => {
    const { server, settings } = await loadServer(command);
    report('Restored', await server.restore(settings, file === '-' ? process.stdin : await openInput(file)));
  });
