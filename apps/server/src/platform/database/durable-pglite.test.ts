import fs from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createTestDatabase } from '../../testing/database.ts';
import { openPGlite } from './durable-pglite.ts';
import { embeddedFolder } from './embedded.ts';

it('flushes once for each commit, never for a read, and flushes files and folders at a checkpoint', async () => {
  const { environment, remove } = await createTestDatabase('');
  const database = await openPGlite(embeddedFolder(environment.DATA_DIR));
  onTestFinished(() => database.close().then(remove));
  await database.exec('CREATE TABLE moves (seq int)');
  const { fsyncSync } = fs;
  const flushed: string[] = [];
  vi.spyOn(fs, 'fsyncSync').mockImplementation((file) => {
    flushed.push(fs.fstatSync(file).isDirectory() ? 'folder' : 'file');
    fsyncSync(file);
  });

  for (let seq = 1; seq <= 20; seq++) {
    await database.query('INSERT INTO moves VALUES ($1)', [seq]);
    await database.query('SELECT * FROM moves');
    expect(flushed).toEqual(Array(seq).fill('file'));
  }
  await database.exec('CHECKPOINT');
  expect(new Set(flushed.slice(20))).toEqual(new Set(['file', 'folder']));
});
