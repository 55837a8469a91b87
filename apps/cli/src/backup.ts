import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Readable, Writable } from 'node:stream';
import type { Command } from 'commander';
import { databaseCommand, loadServer } from './database-command.ts';

type Counts = Record<string, number>;

function report(done: string, { players, games, actions, packed_logs: packed }: Counts): void {
  const logs = packed ? `, packed logs: ${packed}` : '';
  console.error(`${done} (players: ${players}, games: ${games}, actions: ${actions}${logs}).`);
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
    if (file !== '-' && existsSync(file)) throw new Error(`${file} exists already. A backup never replaces a file.`);
    const { server, settings } = await loadServer(command);
    // An interrupted backup tidies up before it ends.
    const stopping = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
    const write = (output: Writable): Promise<Counts> => server.backUp(settings, output, stopping.signal);
    // A reader that leaves early has no backup, so here a closed pipe is a fault.
    process.exitCode = 1;
    report('Backed up', await (file === '-' ? write(process.stdout) : server.writeWhole(file, write)));
    process.exitCode = 0;
  });

export const restoreCommand = databaseCommand('restore')
  .description('fill a new, empty database from a backup')
  .argument('<file>', 'a backup, or - for standard input')
  .action(async (file: string, _flags: unknown, command: Command) => {
    const { server, settings } = await loadServer(command);
    report('Restored', await server.restore(settings, file === '-' ? process.stdin : await openInput(file)));
  });
