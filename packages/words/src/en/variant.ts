/** Each game's name, and how it differs from the others in one line, by the id of its row. */
export const variant = {
  'variant.spider-1': 'Spider, one suit',
  'variant.spider-2': 'Spider, two suits',
  'variant.spider-4': 'Spider, four suits',
  'variant.tarantula': 'Tarantula',
  'variant.black-widow': 'Black Widow',
  'variant.spiderette': 'Spiderette',
  'variant.grounds-for-divorce': 'Grounds for a Divorce',
  'variant.line.spider-1': 'All spades: the place to start.',
  'variant.line.spider-2': 'Only runs of one suit move.',
  'variant.line.spider-4': 'The classic, and a hard one.',
  'variant.line.tarantula': 'Runs of one colour move.',
  'variant.line.black-widow': 'Any run moves, whatever its suits.',
  'variant.line.spiderette': 'One deck, seven columns, quick.',
  'variant.line.grounds-for-divorce': 'All face up, and Kings go on Aces.',
} as const;
