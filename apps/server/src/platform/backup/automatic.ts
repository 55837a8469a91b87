import type { OpenPool } from '../database/pool.ts';
import { addingJobs } from '../jobs.ts';
import type { Platform } from '../platform.ts';
import { DAY, HOUR, dateOf } from '../time.ts';
import { backUp } from './backup.ts';
import { addBackup, backUpBeforeMigrating, removeOldBackups } from './folder.ts';

/** In UTC. */
const TIME_OF_NIGHT = 3 * HOUR;

type Outcome = { backedUpAt?: Date; backupFailedAt: Date | null; backupFailure: string | null };

/** Takes the backups that nobody asks for. One that fails is logged and stored, and stops nothing. */
export class AutomaticBackups {
  private readonly stopping = new AbortController();
  private running: Promise<unknown> | undefined;
  /** It waits for the tables to be up to date. */
  private beforeStart: Outcome | undefined;

  constructor(private readonly parts: Pick<Platform, 'settings' | 'clock' | 'log'>) {}

  async beforeMigrating(opened: OpenPool): Promise<void> {
    const { settings, clock } = this.parts;
    this.beforeStart = await backUpBeforeMigrating(opened, settings, clock()).then(
      (taken) => (taken ? this.succeeded() : undefined),
      (error: Error) => this.failed(error),
    );
  }

  async start({ database, jobs }: Pick<Platform, 'database' | 'jobs'>): Promise<void> {
    const { settings, clock } = this.parts;
    if (this.beforeStart) await database.service.updateMany({ data: this.beforeStart });
    jobs.every(HOUR, () => removeOldBackups(settings, clock()));
    if (!settings.NIGHTLY_BACKUP) return;

    // A night that no node was up for is made up for at the next start.
    const planNext = (): Promise<unknown> => {
      const dueAt = Date.parse(dateOf(clock() - TIME_OF_NIGHT)) + DAY + TIME_OF_NIGHT;
      return database.$executeRaw(addingJobs('backup', [dateOf(dueAt)], dueAt));
    };
    const run = async (): Promise<void> => {
      await planNext();
      const outcome = await this.takeNightly();
      if (outcome.backupFailedAt) await database.$executeRaw(addingJobs('backup', ['again'], clock() + HOUR));
      await database.service.updateMany({ data: outcome });
    };
    await planNext();
    jobs.define('backup', { run: () => (this.running = run()), retryAfter: HOUR });
  }

  /** A backup that is under way is given up, and its job runs again later. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.allSettled([this.running]);
  }

  private async takeNightly(): Promise<Outcome> {
    const { settings, clock } = this.parts;
    const { signal } = this.stopping;
    try {
      await addBackup(settings, `${dateOf(clock())}-nightly`, (output) => backUp(settings, output, signal));
      return this.succeeded();
    } catch (error) {
      signal.throwIfAborted();
      return this.failed(error as Error);
    }
  }

  private succeeded(): Outcome {
    this.parts.log.info('Backed up');
    return { backedUpAt: new Date(this.parts.clock()), backupFailedAt: null, backupFailure: null };
  }

  private failed(error: Error): Outcome {
    this.parts.log.error({ error }, 'A backup failed');
    return { backupFailedAt: new Date(this.parts.clock()), backupFailure: error.message };
  }
}
