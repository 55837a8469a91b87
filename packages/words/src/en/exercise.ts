/** A player’s own mistakes, set again. */
export const exercise = {
  'exercise.searching': 'Looking through your latest games…',
  'exercise.none': 'Nothing to practise just now',
  'exercise.none.text': 'After a game has ended, the moments where you had a better move are set for you here.',
  'exercise.returning':
    '{returning, plural, one {The one that you missed} other {The # that you missed}} will come back within three days.',
  'exercise.follow': 'Make the marked move.',
  'exercise.answered': 'That was the better way.',
  'exercise.comesBack': 'This one will come back in a few days.',
  'exercise.next': 'Next',
} as const;
