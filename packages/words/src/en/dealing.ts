/** Getting to a table: dealing, resuming and opening a game by its link. */
export const dealing = {
  'dealing.shuffling': 'Shuffling…',
  'dealing.slow': 'Proving that a deal can be won is taking longer than usual.',
  'dealing.failed': 'The cards could not be dealt',
  'dealing.anyDeal': 'Take any deal',
  'dealing.kept': '{count, plural, one {# game} other {# games}} kept for later',
  'dealing.keptGame': '{sets, plural, =0 {No sets} one {# set} other {# sets}} so far. Begun {begun}.',
  'dealing.resume': 'Resume',
  'dealing.cannotShow': 'This game cannot be shown',
  'dealing.retrying': 'The server cannot be reached. Trying again…',
  'dealing.replayFailed': 'The replay could not be fetched.',
  'dealing.dailyResults': 'Results',
} as const;
