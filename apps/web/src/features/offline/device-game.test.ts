import { type Action, VARIANTS, replayRecord, unwrap } from '@spinneret/engine';
import { expect, test } from 'vitest';
import { ENDGAME, actionsOf } from '../../testing/endgames.ts';
import { type DeviceGame, merge, newGame, practiceFrom, uploadStateOf, withAction } from './device-game.ts';

const BEGAN = Date.UTC(2030, 0);
const DEALT = newGame({ ...ENDGAME, solution: null }, true, BEGAN);

function played(written: string[], clock = written.map((_, index) => BEGAN + 1000 * index)): DeviceGame {
  const actions = actionsOf(...written);
  const after = (taken: Action[]) =>
    unwrap(replayRecord({ variant: VARIANTS[ENDGAME.variant], start: ENDGAME.start, actions: taken }));
  return actions.reduce(
    (game, action, index) => withAction(game, action, after(actions.slice(0, index + 1)), clock[index]!),
    DEALT,
  );
}

test('times go on from where they were when the clock is set back, or years ahead', () => {
  const later = Date.UTC(2060, 0);
  const clock = [BEGAN + 1000, 0, 2000, later, later + 3000];
  expect(played(['1>6:1', 'undo', 'redo', 'undo', 'redo'], clock).times).toEqual([1000, 1000, 3000, 3000, 6000]);
});

test('two copies of a game give its longer line and all its hints, in either order', () => {
  const [short, long] = [{ ...played(['1>6:1']), hints: 2 }, played(['1>6:1', 'undo'])];
  expect(merge(short, long)).toEqual({ ...long, hints: 2 });
  expect(merge(long, short)).toEqual({ ...long, hints: 2 });
  expect(merge(long, played(['1>6:1', 'resign']))).toBeNull();
});

test('an ended game waits, is refused, waits again, and stays sent whatever another tab saves', () => {
  const ended = played(['1>6:1', 'resign']);
  const changes = [{}, { refusal: { code: 'forbidden', message: 'No.' } }, { refusal: null }, { sentAs: 'id' }, {}];
  let stored = ended;
  const uploadStates = changes.map((change) => uploadStateOf((stored = merge(stored, { ...ended, ...change })!)));
  expect(uploadStates).toEqual(['waiting', 'refused', 'waiting', 'sent', 'sent']);
  expect([DEALT, played(['resign'])].map(uploadStateOf)).toEqual(['playing', 'unplayed']);
});

test('a game begun in the middle of another has its moves so far, and is never sent', () => {
  const practice = practiceFrom({ ...played(['1>6:1', '0>1:1', 'resign']), sentAs: 'id' }, 1, [], BEGAN);
  const { record, progress } = played(['1>6:1']);
  expect(practice).toMatchObject({ record, progress, times: [0], status: 'playing' });
  expect(practice.key).not.toBe(DEALT.key);
  expect(uploadStateOf({ ...practice, status: 'won' })).toBe('practice');
});
