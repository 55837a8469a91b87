import { expect, test } from 'vitest';
import { zoneName } from './times.ts';

test('a fixed zone is named by its true offset', () => {
  const zones = ['Etc/GMT+5', 'Etc/GMT-10', 'Etc/GMT+0', '+05:30', 'America/New_York'];
  expect(zones.map(zoneName)).toEqual(['UTC−5', 'UTC+10', 'UTC', 'UTC+05:30', 'America/New York']);
});
