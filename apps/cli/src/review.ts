import { type GameRecord, formatAction, replayRecord } from '@spinneret/engine';
import { type ReadOptions, readRecord } from '@spinneret/reading';
import { type Mistake, betterWords, fairReview } from '@spinneret/solver';
import { say } from '@spinneret/words/english';
import { Command } from 'commander';
import { type Answer, answerLines, errorLine, rounded, variantOption, whenValid } from './answer-lines.ts';

function mistakeLine(mistake: Mistake): object {
  const { action, cost, better, kind } = mistake;
  return { action, cost: rounded(cost), better: better.map(formatAction), kind, reason: say(betterWords(mistake)) };
}

function reviewRecord(record: GameRecord): Answer {
  const end = replayRecord(record);
  if (!end.ok) return errorLine('illegal_action', end);
  const { chances, choices, luck, mistakes, accuracy } = fairReview(record);
  return {
    chances: chances.map(rounded),
    mistakes: mistakes.map(mistakeLine),
    accuracy,
    choices: choices.map(rounded),
    luck: luck.map(rounded),
  };
}

export const reviewCommand = new Command('review')
  .description('give the chance to win after each action of a record, and its costliest mistakes')
  .argument('[file]', 'records as JSON Lines, or a typed table (default: standard input)')
  .addOption(variantOption())
  .action((file: string | undefined, options: ReadOptions) =>
    answerLines(file, (input) => whenValid(readRecord(input, options), reviewRecord)),
  );
