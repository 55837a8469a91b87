/** Each game's name, by the id of its row. */
export const variant = {
  'variant.spider-1': 'Spider, one suit',
  'variant.spider-2': 'Spider, two suits',
  'variant.spider-4': 'Spider, four suits',
  'variant.tarantula': 'Tarantula',
  'variant.black-widow': 'Black Widow',
  'variant.spiderette': 'Spiderette',
  'variant.grounds-for-divorce': 'Grounds for a Divorce',
} as const;
