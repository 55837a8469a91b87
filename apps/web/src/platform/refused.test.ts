import { ApiError } from '@spinneret/client';
import { ERROR_STATUS } from '@spinneret/protocol/constants';
import { expect, test } from 'vitest';
import { isRefused } from './refused.ts';

test('only an error that may pass is worth another try', () => {
  const codes = [...Object.keys(ERROR_STATUS), 'offline'];
  const refused = codes.filter((code) => isRefused(new ApiError({ code, message: '' })));
  expect(refused).toEqual([
    'invalid_input',
    'unsupported_protocol',
    'no_identity',
    'forbidden',
    'not_found',
    'too_large',
    'illegal_action',
  ]);
  expect(isRefused(new TypeError('Failed to fetch'))).toBe(false);
});
