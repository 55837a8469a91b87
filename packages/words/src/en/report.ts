/** Telling the moderators about someone. */
export const report = {
  'report.cheating': 'Cheating',
  'report.club': 'Report this club’s name',
  'report.moderation': 'Moderation',
  'report.name': 'An offensive name',
  'report.player': 'Report',
  'report.race': 'Report this race’s title',
  'report.sent': 'Thank you. A moderator will take a look.',
  'report.text': 'What is wrong? This player is not told who reported them.',
  'report.title': 'Report {name}',
} as const;
