import { statfs } from 'node:fs/promises';

/** What a backup leaves free, since the database may need the same disk. */
const RESERVE = 128 * 2 ** 20;

export async function requireRoom(folder: string, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < bytes + RESERVE) throw new Error(`The disk that holds ${folder} is too full for a backup.`);
}
