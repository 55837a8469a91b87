/** Easy, medium and hard deals. */
export const grade = {
  'grade.about': 'It can be won. It counts in your record, but not on the leaderboards.',
  'grade.deal': '{difficulty, select, easy {Easy deal} medium {Medium deal} other {Hard deal}}',
  'grade.easy': 'Easy',
  'grade.hard': 'Hard',
  'grade.medium': 'Medium',
  'grade.none': 'Random',
  'grade.none.about': 'A new shuffle. Played online, it counts on the leaderboards.',
} as const;
