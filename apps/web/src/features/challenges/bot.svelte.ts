import { BOT_LEVELS, type BotLevel } from '@spinneret/protocol/constants';
import { readStored, writeStored } from '../../platform/storage.ts';

const stored = readStored('bot-level');

/** The level that this browser chose last. */
export const bot = $state({ level: BOT_LEVELS.find((level) => level === stored) ?? BOT_LEVELS[0] });

export function chooseLevel(level: BotLevel): void {
  bot.level = level;
  writeStored('bot-level', level);
}
