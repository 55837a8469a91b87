import type { Database } from '../../platform/database/database.ts';

/** What reminders ask of other features. */
export interface Neighbours {
  chosenLanguageOf(database: Database, playerId: string): Promise<string | undefined>;
  hasPlayedDaily(database: Database, playerId: string, date: string): Promise<boolean>;
}
