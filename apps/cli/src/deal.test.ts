import { expect, test } from 'vitest';
import { run } from './testing/command.ts';

test('writes a record for each seed, which replay reads', () => {
  const dealt = run(['deal', 'tarantula', 'one', ' ONE ', 'two']);
  const [one, oneAgain, two] = dealt.lines;
  expect([dealt.status, one.variant, one.actions]).toEqual([0, 'tarantula', []]);
  expect(oneAgain).toEqual(one);
  expect(two).not.toEqual(one);
  expect(run(['replay'], dealt.stdout).lines[2]).toEqual({ status: 'playing', score: 500, undos: 0, end: two.start });
});

test('a PySolFC number may hold spaces or dashes', () => {
  const { status, lines } = run(['deal', 'spider-4', 'pysol:123456789', 'pysol:123-456-789', 'PySol: 123 456 789']);
  expect([status, ...lines]).toEqual([0, lines[0], lines[0], lines[0]]);
});

test('a bad seed gets an error line, and the rest go on', () => {
  expect(run(['deal', 'spiderette', 'pysol:x', 'fine'])).toMatchObject({
    status: 1,
    lines: [{ error: { code: 'invalid_input', message: expect.stringContaining('"x"') } }, { variant: 'spiderette' }],
  });
});

test('an unknown variant gets one sentence that lists the known ones', () => {
  expect(run(['deal', 'klondike', '1'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^The variant must be one of spider-1, .*"klondike"\.\n$/),
  });
});
