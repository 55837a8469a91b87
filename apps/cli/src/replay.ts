import {
  type GameRecord,
  NOT_A_RECORD,
  formatAction,
  legalPlays,
  parseRecord,
  positionOf,
  replayRecord,
  scoreOf,
} from '@spinneret/engine';
import { Command } from 'commander';
import { type Answer, answerLines, errorLine, whenValid } from './answer-lines.ts';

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
  .argument('[file]', 'records as JSON Lines (default: standard input)')
  .option('--legal', 'also list what was legal before each action', false)
  .action((file: string | undefined, options: { legal: boolean }) =>
    answerLines(file, NOT_A_RECORD, (input) =>
      whenValid(parseRecord(input), (record) => replay(record, options.legal)),
    ),
  );
