/** What waits for a player: the badge, the list, and the line under a result. */
export const waiting = {
  'waiting.title': 'Waiting for you',
  'waiting.badge': '{count, plural, one {# game is waiting for you} other {# games are waiting for you}}',
  'waiting.challenge': 'A challenge from {name}',
  'waiting.challenge.nameless': 'A challenge',
  'waiting.decline': 'No thanks',
  'waiting.declined': 'This challenge no longer waits for you.',
  'waiting.line': 'Waiting for you: {item}',
  'waiting.race': 'A race, {when}',
  'waiting.race.begun': 'Your race has started',
  'waiting.remind': 'Reminders',
  'waiting.round': '{club}, round {number}',
  'waiting.round.detail': '{game}. Closes {when}',
} as const;
