/** How a result was come by. These state what was seen, and accuse nobody. */
export const mark = {
  'mark.copied': 'repeats a line',
  'mark.everyoneOnly': 'Marked results are ranked under Everyone only.',
  'mark.fast': 'very fast',
  'mark.hinted': 'Your game had {hints, plural, one {# hint} other {# hints}}, so it is not ranked under Unaided.',
  'mark.hints': '{hints, plural, one {# hint} other {# hints}}',
  'mark.hintsUncounted': 'Your game is older than the count of hints, so it is not ranked under Unaided.',
  'mark.noUndoWinHinted': 'Won without undo, with {hints, plural, one {# hint} other {# hints}}',
  'mark.program': 'program',
  'mark.waiting': 'Your game is still being looked at. Until then it is ranked under Everyone only.',
  'mark.why.copied': 'Most of this game’s moves repeat the solver’s line or an earlier game of the deal.',
  'mark.why.fast': 'This game’s moves came faster than people play.',
  'mark.why.program': 'This player is declared as a program.',
} as const;
