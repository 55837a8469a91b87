/** Why a line is worth playing. Each stands alone, with no full stop. */
export const hint = {
  'hint.deal': 'Nothing more to gain here, so deal',
  'hint.collectThenDeal': 'Collect a set, then deal',
  'hint.emptyThenDeal': 'Empty a column, then deal',
  'hint.tidyThenDeal': 'Tidy up, then deal',
  'hint.fillThenDeal': 'Fill {gaps, plural, one {the gap} other {the gaps}}, then deal',
  'hint.tidyAndFillThenDeal': 'Tidy up and fill {gaps, plural, one {the gap} other {the gaps}}, then deal',
  'hint.wins': 'Wins the game{moves, plural, one {} other { in {movesInWords} moves}}',
  'hint.collects':
    'Collects {sets, plural, one {a set} other {{setsInWords} sets}}{moves, plural, one {} other { in {movesInWords} moves}}',
  'hint.collectsAndTurns':
    'Collects {sets, plural, one {a set} other {{setsInWords} sets}} and turns a card{moves, plural, one {} other { in {movesInWords} moves}}',
  'hint.empties': 'Empties column {column}{moves, plural, one {} other { in {movesInWords} moves}}',
  'hint.emptiesAndTurns':
    'Empties column {column} and turns a card{moves, plural, one {} other { in {movesInWords} moves}}',
  'hint.turns': 'Turns a card{moves, plural, one {} other { in {movesInWords} moves}}',
  'hint.number':
    '{count, plural, =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} =10 {ten} other {#}}',
} as const;
