import { viewOfPosition } from '@spinneret/engine';
import { expect, it } from 'vitest';
import { run } from './testing/command.ts';

it('advises a legal line from a view, and refuses what is not one', () => {
  const [record] = run(['deal', 'tarantula', 'hint-test']).lines;
  const { variant, start } = record;
  const input = [[], { variant, view: start }, { variant, view: viewOfPosition(start) }];
  const { status, lines } = run(['hint'], input.map((line) => JSON.stringify(line)).join('\n'));
  expect(status).toBe(1);
  expect(lines[0].error.message).toMatch(/^Line 1: This is not a record or a table/);
  expect(lines[1].error.code).toBe('invalid_input');
  expect(lines[2].reason).toMatch(/^Turns a card/);
  expect(lines[2].chance).toBeGreaterThan(0);
  expect(lines[2].chance).toBeLessThan(1);
  expect(run(['replay'], JSON.stringify({ ...record, actions: lines[2].actions })).lines[0].status).toBe('playing');
});

// Without SSE4.1, V8 refuses WebAssembly's vector instructions.
it.runIf(process.arch === 'x64')('gives the same hint on a processor without SIMD', () => {
  const [{ variant, start }] = run(['deal', 'spider-4', 'virtual']).lines;
  const input = JSON.stringify({ variant, view: viewOfPosition(start) });
  const [hint] = run(['hint'], input).lines;
  expect(hint.chance).toBeGreaterThan(0);
  expect(run(['hint'], input, ['--no-enable-sse4-1']).lines).toEqual([hint]);
});

it('gives a typed table the answer of its JSON, once it knows the game', () => {
  const [{ start }] = run(['deal', 'black-widow', 'typed']).lines;
  const view = viewOfPosition(start);
  const typed = view.columns.map((cards) => cards.join(' ').replaceAll('##', '?')).join('\n');
  const { lines } = run(['hint', '--variant', 'black-widow'], typed);
  expect(lines).toEqual(run(['hint'], JSON.stringify({ variant: 'black-widow', view })).lines);
  expect(lines[0].actions).not.toEqual([]);
  expect(run(['hint'], typed).lines[0].error.message).toMatch(/several games: .*black-widow.*Use --variant/);
  expect(run(['solve', '--variant', 'black-widow'], typed).lines[0].error.message).toMatch(/94 are not known/);
});
