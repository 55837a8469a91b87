import { type Variant, type View, formatAction, parseVariant, parseView, refuse } from '@spinneret/engine';
import { planHints } from '@spinneret/solver';
import { say } from '@spinneret/words/english';
import { Command } from 'commander';
import { type Answer, answerLines, errorLine, whenValid } from './answer-lines.ts';

function advise(variant: Variant, view: View): Answer {
  const [best] = planHints(variant, view);
  return best ? { actions: best.actions.map(formatAction), reason: say(best.reason), ...best.reason } : { actions: [] };
}

function answerQuestion(input: unknown): Answer {
  if (typeof input !== 'object' || input === null || !('variant' in input) || !('view' in input)) {
    return errorLine('invalid_input', refuse('notation.question'));
  }
  return whenValid(parseVariant(input.variant), (variant) =>
    whenValid(parseView(variant, input.view), (view) => advise(variant, view)),
  );
}

export const hintCommand = new Command('hint')
  .description('advise a line of play, from only the cards that a player sees')
  .argument('[file]', 'objects with variant and view, as JSON Lines (default: standard input)')
  .action((file: string | undefined) => answerLines(file, answerQuestion));
