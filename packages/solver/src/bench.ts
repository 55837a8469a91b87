// The parts that the tuner and the win-rate measurement need, and players do not.
export { type Effort, Planner } from './hints/planner.ts';
export { Budget } from './search/budget.ts';
export { randomNumbers } from './search/random.ts';
export { largeWorkspace } from './search/workspace.ts';
export { type Task, confirmWin, decide, tryBeam } from './solve.ts';
export { type HintWeights, type SolverWeights, WEIGHTS } from './weights.ts';
