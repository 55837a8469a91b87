// The parts that training, tuning and measurement need, and players do not.
export { findFinish } from './endgames.ts';
export { GLANCE, advise } from './hints/advice.ts';
export { type Effort, type Ending, Planner } from './hints/planner.ts';
export { spellOut } from './hints/spelling.ts';
export { playByAdvice } from './hints/playing.ts';
export {
  type GameFit,
  type Model,
  STORED_MODEL,
  type StoredModel,
  chanceOf,
  shakenModel,
  shippedModel,
} from './model/model.ts';
export { LEAK, Network, PLACES } from './model/network.ts';
export {
  AMOUNT_STEPS,
  COLUMN_ROWS,
  GAME,
  GAME_OUTPUT,
  GAME_SLOTS,
  HIDDEN_BIAS,
  HIDDEN_LAYER,
  KINDS,
  OUTPUT,
  ROW_COUNT,
  WIDTH,
} from './model/rows.ts';
export { unseenCards } from './model/survey.ts';
export { firstRating, greedyLength } from './puzzles/difficulty.ts';
export { PuzzleSearch } from './puzzles/search.ts';
export { Budget } from './search/budget.ts';
export { randomNumbers } from './search/random.ts';
export { ROOT } from './search/tree.ts';
export { largeWorkspace } from './search/workspace.ts';
export { type Task, confirmWin, decide, tryBeam } from './solve.ts';
export { type SolverWeights, WEIGHTS } from './weights.ts';
export { choicesIn } from './conduct/agreement.ts';
export { Bettor, UNITS } from './conduct/bettor.ts';
export { type Clues, cluesOf } from './conduct/clues.ts';
export { WEIGHT_STEP } from './conduct/luck.ts';
export { forEachSight } from './conduct/sights.ts';
