import { type VapidKeys, generateVAPIDKeys } from 'web-push';
import type { Database } from '../../platform/database/database.ts';

/** The one pair that signs every node's pushes, made at its first use. A subscription works with no other. */
export async function pushKeys(database: Database): Promise<VapidKeys> {
  const keys = await database.pushKeys.findFirst({ select: { publicKey: true, privateKey: true } });
  if (keys) return keys;
  await database.pushKeys.createMany({ data: { id: 1, ...generateVAPIDKeys() }, skipDuplicates: true });
  return pushKeys(database);
}
