import { ApiError } from '@spinneret/client';
import { refuse } from '@spinneret/engine';
import { expect, test } from 'vitest';
import { messageOf } from './faults.ts';

const fromServer = (key?: string, values?: object) =>
  new ApiError({ code: 'conflict', message: 'As sent.', key, values });

test('a refusal or an error is worded by its key', () => {
  expect(messageOf(refuse('refusal.stockUsedUp'))).toBe('The stock is used up.');
  expect(messageOf(fromServer('error.nameTooLong', { most: 5 }))).toBe('A name has at most 5 characters.');
});

test.each([
  ['no key', fromServer()],
  ['an unknown key', fromServer('error.fromTheFuture')],
  ['an unknown key among its values', fromServer('notation.inStart', { fault: { key: 'notation.fromTheFuture' } })],
  ['other values', fromServer('error.nameTooLong', { limit: 5 })],
])('an error of another release, with %s, keeps its message', (_, error) => expect(messageOf(error)).toBe('As sent.'));
