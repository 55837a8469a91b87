// Plays every graded deal of the games named, in a new disguise, with two players that took no part in the grading.
import { parseArgs } from 'node:util';
import { DIFFICULTIES, type Game, type Position, type Variant, parseVariant, unwrap } from '@spinneret/engine';
import { playByHints } from '@spinneret/solver';
import { GLANCE, Planner, findFinish, playByAdvice, shippedModel } from '@spinneret/solver/bench';
import { gradedDeal, gradedNumbers } from '@spinneret/solver/graded/deals';

const FIRST_TURN = 1_000_000;

/** Turns a card whenever it can, by the line that leaves the tidiest columns. It does not heed the model. */
function playGreedily(variant: Variant, start: Position): Game {
  return playByAdvice(variant, start, (view) => {
    const planner = new Planner(variant, view, shippedModel());
    const lines = planner
      .plan({ ...GLANCE, polished: 0, weighed: 0 })
      .sort((one, other) => planner.tree.score[other.node]! - planner.tree.score[one.node]!)
      .map((ending) => planner.lineTo(ending));
    const turn = lines.find((line) => line.at(-1)?.kind === 'move');
    return findFinish(variant, view, GLANCE.work, 0) ?? turn ?? lines[0];
  });
}

const { positionals } = parseArgs({ allowPositionals: true });

for (const name of positionals.length > 0 ? positionals : ['spider-2', 'spider-4']) {
  const variant = unwrap(parseVariant(name));
  for (const [player, play] of Object.entries({ greedy: playGreedily, hints: playByHints })) {
    const figures = DIFFICULTIES.map((difficulty) => {
      const games = gradedNumbers(variant, difficulty).map((_, index) =>
        play(variant, gradedDeal(variant, difficulty, FIRST_TURN + index).start),
      );
      return `${difficulty} ${games.filter(({ status }) => status === 'won').length} of ${games.length}`;
    });
    console.log(`${variant.id}, ${player}: ${figures.join(', ')}`);
  }
}
