import { expect, it } from 'vitest';
import { run } from './testing/command.ts';

it('solves from where each record ends, and goes on after a bad line', () => {
  const [dealt] = run(['deal', 'spider-2', 'solve-test']).lines;
  const record = { ...dealt, actions: ['deal', 'undo', 'deal'] };
  const input = [{ ...dealt, actions: ['undo'] }, { variant: 'chess' }, record].map((line) => JSON.stringify(line));
  const { status, lines } = run(['solve', '--work', '5000000'], input.join('\n'));
  expect(status).toBe(1);
  expect(lines.map((line) => line.error?.code ?? line.verdict)).toEqual([
    'illegal_action',
    'invalid_input',
    'winnable',
  ]);
  const whole = { ...record, actions: [...record.actions, ...lines[2].actions] };
  expect(run(['replay'], JSON.stringify(whole)).lines[0].status).toBe('won');
});

it('answers unknown when the limit is too small', () => {
  const { status, lines } = run(['solve', '--work', '10'], run(['deal', 'spider-4', 'solve-test']).stdout);
  expect([status, lines]).toEqual([0, [{ verdict: 'unknown', actions: [] }]]);
});

it.each(['0', '-1', 'soon', 'Infinity'])('refuses --seconds %s', (seconds) => {
  const { status, stderr } = run(['solve', '--seconds', seconds]);
  expect(status).toBe(1);
  expect(stderr).toContain('a number above 0');
});
