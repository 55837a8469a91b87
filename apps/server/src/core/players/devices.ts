import type { Device } from '@spinneret/protocol';
import Bowser from 'bowser';

/** Longer than any browser's, and short enough for the parser's patterns. */
const MAX_LENGTH = 400;

const BROWSERS: Record<string, Device['browser']> = {
  Chrome: 'chrome',
  Chromium: 'chrome',
  Firefox: 'firefox',
  'Microsoft Edge': 'edge',
  Opera: 'opera',
  Safari: 'safari',
  'Samsung Internet for Android': 'samsung',
};

const SYSTEMS: Record<string, Device['system']> = {
  Android: 'android',
  'Chrome OS': 'chromebook',
  iPad: 'ipad',
  iPhone: 'iphone',
  Linux: 'linux',
  macOS: 'mac',
  Windows: 'windows',
};

/** Enough to tell one's own devices apart. The header itself is not kept. */
export function deviceOf(userAgent = ''): Device {
  if (!userAgent.startsWith('Mozilla/')) return { browser: 'program', system: null };
  const { browser, os, platform } = Bowser.parse(userAgent.slice(0, MAX_LENGTH));
  return {
    browser: BROWSERS[browser.name ?? ''] ?? 'other',
    system: SYSTEMS[platform.model ?? ''] ?? SYSTEMS[os.name ?? ''] ?? null,
  };
}
