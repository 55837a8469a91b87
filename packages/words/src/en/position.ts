/** The table on which a given position is played. */
export const position = {
  'position.leave': 'Leave',
} as const;
