/** The page where a race begins. */
export const racemenu = {
  'racemenu.title': 'Race',
  'racemenu.lead': 'The same deal for everyone, and the first to win takes it.',
  'racemenu.description': 'Race anyone, or your friends, at Spider solitaire on the same deal, with no account.',
  'racemenu.friends': 'Race friends',
  'racemenu.friendsHelp': 'You get a link to send. Up to {most, number} can race, with no account.',
  'racemenu.bot': 'Race a bot',
  'racemenu.botLevel': 'The bot’s level',
  'racemenu.botLevel.easy': 'Easy',
  'racemenu.botLevel.medium': 'Medium',
  'racemenu.botLevel.hard': 'Hard',
  'racemenu.botHelp': 'Starts at once. The bot sees only what you see, and plays at a human pace.',
  'racemenu.join': 'Join with a code',
  'racemenu.open': 'Your open races',
  'racemenu.challengeHelp':
    'No friend free just now? When a game of yours has ended, choose <em>Challenge a friend</em>. They play the same deal later, against the ghost of your game.',
} as const;
