export const card = {
  'card.rank': '{rank, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{rank}}}',
  'card.suit': '{suit, select, S {spades} H {hearts} D {diamonds} other {clubs}}',
  'card.name': '{rank} of {suit}',
} as const;
