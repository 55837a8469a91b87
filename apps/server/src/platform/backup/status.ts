import type { Platform } from '../platform.ts';

export interface BackupStatus {
  lastAt: number | null;
  /** The next backup that works clears it. */
  failure: { at: number; message: string } | null;
}

/** How the automatic backups stand, whichever node took them. */
export async function backupStatus({ database }: Pick<Platform, 'database'>): Promise<BackupStatus> {
  const { backedUpAt, backupFailedAt, backupFailure } = await database.service.findFirstOrThrow();
  return {
    lastAt: backedUpAt?.getTime() ?? null,
    failure: backupFailedAt && { at: backupFailedAt.getTime(), message: backupFailure ?? '' },
  };
}
