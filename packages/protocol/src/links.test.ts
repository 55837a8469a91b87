import { expect, test } from 'vitest';
import { readCode, trimLink } from './links.ts';

test.each([
  'AB01-EFGH',
  'ａｂ０１ーｅｆｇｈ',
  'abOlｰefgh',
  'ab01一efgh',
  ' AB01 – EFGH。',
  'AB01\u3000\u200bEFGH\0',
  'Join us (https://cards.example/join/AB01EFGH?preview=de).',
  'https://cards.example/link?lang=ja#AB01-EFGH。どうぞ',
])('%j is read as a code', (typed) => expect(readCode(typed)).toBe('ab01efgh'));

test.each(['/join/AB01', '/club/a/members/', '/race/a?preview=pt-BR', '/game/a?move=12', '/link#AB-01', '/?lang=de'])(
  '%s loses what a sentence leaves on it',
  (link) => {
    const tails = ['', '.', ').', '!', ',', '?', '%22', '%29', encodeURI('。'), encodeURI('）。どうぞ')];
    expect(tails.map((tail) => trimLink(link + tail))).toEqual(tails.map(() => link));
  },
);

test.each([
  ['/race/a.?from=chat', '/race/a?from=chat'],
  ['/deal?seed=why%3F!&variant=wasp.', '/deal?seed=why%3F!&variant=wasp'],
  ['/deal?variant=wasp&seed=caf%C3%A9.', '/deal?variant=wasp&seed=caf%C3%A9.'],
  ['/link?invitation=%2Fjoin%2FAB01', '/link?invitation=%2Fjoin%2FAB01'],
  ['/assets/a.b.js', '/assets/a.b.js'],
])('%s leads to %s', (link, trimmed) => expect(trimLink(link)).toBe(trimmed));
