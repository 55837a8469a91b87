import { type GameRecord, formatAction, legalPlays, positionOf, replayRecord, scoreOf } from '@spinneret/engine';
import { type ReadOptions, readRecord } from '@spinneret/reading';
import { Command } from 'commander';
import { type Answer, answerLines, errorLine, variantOption, whenValid } from './answer-lines.ts';

function replay(record: GameRecord, listLegal: boolean): Answer {
  const legal: string[][] = [];
  const end = replayRecord(record, ({ variant, table }) => {
    if (listLegal) legal.push(legalPlays(variant, table).map(formatAction));
  });
  if (!end.ok) return errorLine('illegal_action', end);
  const { status, undos, table } = end.value;
  return {
    status,
    score: scoreOf(end.value),
    undos,
    end: positionOf(table, record.start),
    ...(listLegal && { legal }),
  };
}

export const replayCommand = new Command('replay')
  .description('check records against the rules, and write how each one ends')
  .argument('[file]', 'records as JSON Lines, or a typed table (default: standard input)')
  .addOption(variantOption())
  .option('--legal', 'also list what was legal before each action', false)
  .action((file: string | undefined, options: ReadOptions & { legal: boolean }) =>
    answerLines(file, (input) => whenValid(readRecord(input, options), (record) => replay(record, options.legal))),
  );
