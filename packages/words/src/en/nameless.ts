/** What players who have no name of their own are called. */
export const nameless = {
  'nameless.bot': 'Spinneret bot',
  'nameless.deleted': 'Former player',
} as const;
