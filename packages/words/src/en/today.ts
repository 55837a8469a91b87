/** What a table says of the daily. It stands apart from the daily's own words, since every first visit fetches it. */
export const today = {
  'today.keep': '{days, plural, other {Daily: keep your #-day streak}}',
  'today.play': 'Play today’s daily',
  'today.won': '{days, plural, other {Daily won: a #-day streak}}',
} as const;
