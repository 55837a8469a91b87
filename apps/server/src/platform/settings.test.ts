import { expect, it } from 'vitest';
import { readSettings } from './settings.ts';

it.each([
  ['DATA_DIR', '"/srv/cards"'],
  ['DATA_DIR', "'/srv/my cards'"],
  ['DATA_DIR', '""'],
  ['HOST', '“0.0.0.0”'],
  ['METRICS_HOST', '"::"'],
  ['PORT', '"3000"'],
  ['RATE_LIMIT', "'off'"],
  ['DATABASE_URL', '"postgres://app:secret@db/cards"'],
])('refuses %s=%s by its name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`The setting ${name} must be given without its quotes.`);
});

it("minds neither a quote that is part of a name, nor another program's setting", () => {
  expect(readSettings({ DATA_DIR: "/srv/the Joneses'", PS1: '"$ "' }).DATA_DIR).toBe("/srv/the Joneses'");
});

it('says how to write a password that breaks its address, and does not repeat it', () => {
  expect(() => readSettings({ DATABASE_URL: 'postgres://app:hunter#2@db/cards' })).toThrow(
    /^The setting DATABASE_URL cannot be read as an address; in a password, write # as %23, \/ as %2F and \? as %3F\.$/,
  );
});
