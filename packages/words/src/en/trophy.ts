/** What a month of dailies earns. */
export const trophy = {
  'trophy.bronze': 'Bronze trophy',
  'trophy.days': '{days, plural, one {# day won} other {# days won}}',
  'trophy.daysHinted': '{days, plural, one {# day won} other {# days won}}, {hinted, number} with hints',
  'trophy.gold': 'Gold trophy',
  'trophy.next':
    '{days, number} of {needed, number} days won for {metal, select, bronze {bronze} silver {silver} other {gold}}',
  'trophy.silver': 'Silver trophy',
  'trophy.title': 'Trophies',
} as const;
