export { type BotGame, playAsBot } from './bot.ts';
export { isDeadEnd, planFinish } from './endgames.ts';
export { type Hint, planHints } from './hints/hints.ts';
export { type Review, lastWinnable, reviewGame, winningLine } from './review.ts';
export type { Limit } from './search/budget.ts';
export { type Verdict, solve } from './solve.ts';
