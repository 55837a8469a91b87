import { type Variant, type View, formatAction } from '@spinneret/engine';
import { type ReadOptions, readView } from '@spinneret/reading';
import { planHints } from '@spinneret/solver';
import { say } from '@spinneret/words/english';
import { Command } from 'commander';
import { type Answer, answerLines, rounded, variantOption, whenValid } from './answer-lines.ts';

function advise({ variant, view }: { variant: Variant; view: View }): Answer {
  const [best] = planHints(variant, view);
  if (!best) return { actions: [], chance: view.stock + view.columns.flat().length === 0 ? 1 : 0 };
  const { actions, chance, reason } = best;
  return { actions: actions.map(formatAction), chance: rounded(chance), reason: say(reason), ...reason };
}

export const hintCommand = new Command('hint')
  .description('advise a line of play, from only the cards that a player sees')
  .argument('[file]', 'a typed table, or objects with variant and view as JSON Lines (default: standard input)')
  .addOption(variantOption())
  .action((file: string | undefined, options: ReadOptions) =>
    answerLines(file, (input) => whenValid(readView(input, options), advise)),
  );
