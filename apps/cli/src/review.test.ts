import { expect, it } from 'vitest';
import { run } from './testing/command.ts';

it('reviews each record however it is written, and goes on after a bad one', () => {
  const [record] = run(['deal', 'spider-2', 'review-test']).lines;
  const hasty = { ...record, actions: ['deal', 'resign'] };
  const input = [
    JSON.stringify({ ...record, actions: ['undo'] }),
    JSON.stringify(hasty),
    JSON.stringify({ record: { ...hasty, actions: [' Deal', 'RESIGN'] } }, null, 2),
    JSON.stringify(record),
  ];
  const { status, lines } = run(['review'], `\uFEFF${input.join('\r\n')}`);
  const [illegal, clean, untidy, unplayed] = lines;
  expect([status, illegal.error.code]).toEqual([1, 'illegal_action']);
  expect(untidy).toEqual(clean);
  expect(unplayed).toMatchObject({ chances: [clean.chances[0]], mistakes: [], accuracy: null });

  expect(clean.chances).toHaveLength(3);
  expect(clean.mistakes).toMatchObject([
    { action: 1, cost: clean.chances[1], kind: 'resigned' },
    { action: 0, cost: -clean.choices[1], kind: 'earlyDeal', reason: expect.stringMatching(/, column \d+ to \d+/) },
  ]);
  const better = run(['replay'], JSON.stringify({ ...record, actions: clean.mistakes[1].better }));
  expect(better.lines[0].status).toBe('playing');
});
