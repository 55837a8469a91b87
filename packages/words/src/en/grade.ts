/** Easy, medium and hard deals. */
export const grade = {
  'grade.about': 'It can be won. It counts in your record, but not on the leaderboards.',
  'grade.deal': '{difficulty, select, easy {Easy deal} medium {Medium deal} other {Hard deal}}',
  'grade.easy': 'Easy',
  'grade.hard': 'Hard',
  'grade.medium': 'Medium',
} as const;
