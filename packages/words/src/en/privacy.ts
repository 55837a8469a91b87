/** The privacy page. Each sentence is a promise about the code. */
export const privacy = {
  'privacy.title': 'Privacy',
  'privacy.description':
    'What this site stores about you, who sees it, for how long, and how to download or delete it.',
  'privacy.lead': 'We ask for no email address and no password. There are no adverts and no trackers.',
  'privacy.stored': 'What is stored',
  'privacy.stored.player': 'The name that you chose or were given, your settings, and when you first came.',
  'privacy.stored.games': 'Your games, with each move and its time, and your results, marks, ratings, races and clubs.',
  'privacy.stored.puzzles':
    'Which puzzles you tried and when, whether your first try solved them, and your puzzle rating. No other player sees these. They stay until you delete yourself.',
  'privacy.stored.exercises':
    'The mistakes that reviews found in your games, and how you did when you tried them again.',
  'privacy.stored.races':
    'The titles that you give to races, and the made-up name that a race gives you. Only a moderator who is sent a report learns whose it is.',
  'privacy.stored.devices':
    'For each of your devices, the kind of browser and system, and when it was added and last used. Its key and your recovery code are stored only in a form that cannot be read back.',
  'privacy.stored.reminders':
    'For a week, the challenges that you have opened. If you ask for notifications: that device’s push address, language and time zone, your choices, and for two days what was sent. A calendar address is stored only in a form that cannot be read back.',
  'privacy.stored.reports':
    'Reports that you make or that are made about you, with the name in use then, and a log of what moderators did about you.',
  'privacy.stored.browser':
    'In your own browser: a cookie that says who you are, your settings, offline games, moves not yet sent, and copies of pages that you have seen.',
  'privacy.stored.address':
    'Your internet address is held only in memory, to stop one visitor from using up the site. Spinneret writes it to no database and no log.',
  'privacy.seen': 'Who sees it',
  'privacy.seen.anyone':
    'Anyone can see your name, your record and your places on the boards, and can watch or replay your games. Your solo games are listed on Watch only if you ask for that.',
  'privacy.seen.private':
    '“Play in private” hides your solo games from others. Ranked wins stay on the boards, and it does not hide dailies, races, your results in clubs, or games that you offer as a challenge.',
  'privacy.seen.reminders':
    'Your clubs see whether you have yet to play a round, unless you play in private. Whoever has your calendar address sees your clubs’ names and your coming rounds and races.',
  'privacy.seen.moderators':
    'Moderators see the reports and their own log, but no cards that a stranger could not. A reported player never learns who reported them.',
  'privacy.seen.host':
    'Whoever runs this site can read all that is stored on it. Spinneret sends none of it to any other service, except that notifications that you ask for pass, encrypted, through your browser’s push service.',
  'privacy.kept': 'For how long',
  'privacy.kept.games':
    'Your name and your games stay until you delete them. A visitor who never makes a move is removed after 30 days, unless they have a recovery code, a race or a club.',
  'privacy.kept.reports':
    'A report is removed 90 days after a moderator has dealt with it. What the moderators’ log says about you stays until you delete yourself.',
  'privacy.kept.backups':
    'What you delete stays in the automatic backups for a week, or until a newer backup can be made. Whoever runs this site may keep copies of their own.',
  'privacy.own': 'Downloading and deleting',
  'privacy.own.how':
    'Open <account>Devices and data</account>. “Download my data” gives you one file. “Delete me” takes effect at once, on every device, and cannot be undone.',
  'privacy.own.stays':
    'What other people’s results rest on stays, with no name: your games in races, and club seasons that you won. So does what you did as a moderator.',
} as const;
