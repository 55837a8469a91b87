import { expect, test } from 'vitest';
import { parseSettings } from './options.ts';

test('valid settings are kept, and the others get their defaults', () => {
  const settings = parseSettings({ felt: 'wine', sound: 'yes', variant: 'klondike', leftHanded: true, unknown: 1 });
  expect(settings).toMatchObject({ felt: 'wine', sound: true, variant: 'spider-1', leftHanded: true });
  expect(settings).not.toHaveProperty('unknown');
});

test.each([null, 7, 'text', []])('%j stored in place of settings gives the defaults', (stored) => {
  expect(parseSettings(stored)).toMatchObject({ theme: 'system', winnable: true, dimCards: true });
});
