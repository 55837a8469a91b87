// A page names its files by their content, and a tab that stays open through an upgrade may still ask for them. So each
// release leaves its own in the database for the next.
import { existsSync } from 'node:fs';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Database } from '../database/database.ts';

const RELEASES_KEPT = 5;
const CACHE_BYTES = 8 * 1024 * 1024;

/** Stores the files in `folder`, and drops those that no recent release has. */
export async function shareAssets(database: Database, folder: string, now: number): Promise<void> {
  if (!existsSync(folder)) return;
  const names = (await readdir(folder)).filter((name) => !/\.(br|gz)$/.test(name));
  const contents = await Promise.all(names.map((name) => readFile(join(folder, name), 'base64')));
  await database.$transaction(async (transaction) => {
    // Nodes that start together take turns. Readers are not held up.
    await transaction.$executeRaw`LOCK TABLE shared_assets IN EXCLUSIVE MODE`;
    await transaction.$executeRaw`
      INSERT INTO shared_assets (name, content, shared_at)
      SELECT name, decode(content, 'base64'), ${new Date(now)}::timestamp
      FROM unnest(${names}::text[], ${contents}::text[]) AS own (name, content)
      ON CONFLICT (name) DO UPDATE SET shared_at = excluded.shared_at`;
    await transaction.$executeRaw`
      DELETE FROM shared_assets WHERE shared_at NOT IN (
        SELECT DISTINCT shared_at FROM shared_assets ORDER BY shared_at DESC LIMIT ${RELEASES_KEPT})`;
  });
}

/** Gives a function that finds a file of any recent release. */
export function sharedAssets(database: Database): (name: string) => Promise<Buffer | undefined> {
  const cache = new LRUCache<string, Buffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (content) => content.length + 1,
    async fetchMethod(name) {
      const asset = await database.sharedAsset.findUnique({ where: { name } });
      return asset ? Buffer.from(asset.content) : undefined;
    },
  });
  return (name) => cache.fetch(name);
}
