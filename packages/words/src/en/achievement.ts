/** What a result says of a game beyond its figures. The coach is what gives the hints. */
export const achievement = {
  'achievement.best.both': 'Your best score and time yet',
  'achievement.best.score': 'Your best score yet',
  'achievement.best.time': 'Your fastest win yet',
  'achievement.coach.beaten': 'You beat the coach’s <b>{score, number}</b> on this deal.',
  'achievement.coach.lost': 'The coach lost this deal, with <b>{score, number}</b>.',
  'achievement.coach.playing': 'The coach is playing this deal…',
  'achievement.coach.won': 'The coach won this deal with <b>{score, number}</b>.',
  'achievement.firstWin.ever': 'Your first win',
  'achievement.firstWin.variant': 'Your first win at this game',
  'achievement.next.game': 'Step up: {game}',
  'achievement.next.grade': '{difficulty, select, medium {Step up: a medium deal} other {Step up: a hard deal}}',
} as const;
