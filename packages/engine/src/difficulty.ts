export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** The grade of a deal, among the deals of its own game. */
export type Difficulty = (typeof DIFFICULTIES)[number];
