import { type GameRecord, formatAction, positionOf, replayRecord } from '@spinneret/engine';
import { type ReadOptions, readRecord } from '@spinneret/reading';
import { solve } from '@spinneret/solver';
import { Command, InvalidArgumentError } from 'commander';
import { type Answer, answerLines, errorLine, variantOption, whenValid } from './answer-lines.ts';

interface SolveOptions extends ReadOptions {
  seconds: number;
  work?: number;
  shortest: boolean;
}

function positiveNumber(text: string): number {
  const number = Number(text);
  if (!(number > 0 && Number.isFinite(number))) throw new InvalidArgumentError('It must be a number above 0.');
  return number;
}

function solveRecord(record: GameRecord, { seconds, work, shortest }: SolveOptions): Answer {
  const end = replayRecord(record);
  if (!end.ok) return errorLine('illegal_action', end);
  const limit = work === undefined ? { milliseconds: 1000 * seconds } : { work };
  const position = positionOf(end.value.table, record.start);
  const { verdict, actions } = solve(record.variant, position, { ...limit, shortest });
  return { verdict, actions: actions.map(formatAction) };
}

export const solveCommand = new Command('solve')
  .description('say whether each record can still be won by a player who sees every card, and how')
  .argument('[file]', 'records as JSON Lines, or a typed table (default: standard input)')
  .addOption(variantOption())
  .option('--seconds <seconds>', 'the most time to spend on each record', positiveNumber, 10)
  .option('--work <positions>', 'a limit in place of time, which gives the same answer on every run', positiveNumber)
  .option('--shortest', 'spend the whole limit on a shorter win', false)
  .action((file: string | undefined, options: SolveOptions) =>
    answerLines(file, (input) => whenValid(readRecord(input, options), (record) => solveRecord(record, options))),
  );
