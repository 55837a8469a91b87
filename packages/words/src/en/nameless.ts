/** What players who have no name of their own are called. */
export const nameless = {
  'nameless.bot': 'Spinneret bot',
  'nameless.easyBot': 'Easy Spinneret bot',
  'nameless.hidden': 'Hidden player',
  'nameless.mediumBot': 'Medium Spinneret bot',
  'nameless.hardBot': 'Hard Spinneret bot',
  'nameless.deleted': 'Former player',
} as const;
