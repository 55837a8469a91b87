import type { Page } from '@playwright/test';
import type { Play } from '@spinneret/engine';
import { t } from '@spinneret/words/english';
import { expectAccessible, expectNothingCovered } from '../../testing/checks.ts';
import { expectSound } from '../../testing/dailies.ts';
import { button, heading, link } from '../../testing/roles.ts';
import { actionsOf } from '../../testing/endgames.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { column, control, openGame, playLine, reached, sendActions, storedGame } from '../../testing/table.ts';
import { standingAfter } from './following.ts';
import { LESSONS, type Lesson } from './lessons.ts';

const words = (page: Page) => page.getByTestId('words');
const playsOf = (...written: string[]) => actionsOf(...written) as Play[];

/** Reads each sentence, and taps as it says. */
async function takeLesson(page: Page, lesson: Lesson, line: Play[] = []) {
  await expect(heading(page, t(lesson.title))).toBeVisible();
  for (let now = standingAfter(lesson, line); now.kind === 'step'; now = standingAfter(lesson, line)) {
    await expect(words(page)).toHaveText(t(now.step.say));
    await expect(column(page, 0)).toBeVisible();
    await playLine(page, [now.play], 'taps');
    line.push(now.play);
  }
  await expect(words(page)).toContainText(t(lesson.moral));
}

test.use({ ...PHONE, reducedMotion: 'reduce' });

test.describe('a first visit', () => {
  test.use({ settings: { sound: false } });

  test('is one tap from the lessons, which lead back to an easy game', async ({ page }) => {
    await page.goto('/');
    await link(page, 'New? Take a lesson').tap();
    await expect(words(page)).toHaveText('Tap the 6 to pick it up.');
    await column(page, 2).tap();
    await expect(words(page)).toHaveText('Now tap the 7 to put the 6 on it.');
    await page.keyboard.press('Escape');
    for (const lesson of LESSONS) {
      await takeLesson(page, lesson);
      await link(page, lesson === LESSONS.at(-1) ? 'Play an easy game' : 'Next lesson').tap();
    }
    await expect(control(page, 'Hint')).toBeVisible();
    const id = page.url().split('/').at(-1)!;
    expect(await storedGame(page, id)).toMatchObject({ variant: 'spider-1', difficulty: 'easy' });
    await expect(page.getByRole('region', { name: 'How to play' })).toHaveCount(0);
    await page.goto('/learn');
    await expect(page.getByText('You have finished 8 of 8.')).toBeVisible();
  });
});

test('a move that spoils a lesson is taken back in one tap, with no network', async ({ page, visitor }) => {
  page = await visitor({ ...PHONE, serviceWorkers: 'allow', reducedMotion: 'reduce' });
  await page.goto('/learn');
  await expectSound(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.goto('/learn/tidying');
  await reached(page, 0);
  await playLine(page, playsOf('0>1:1', 'deal', '1>4:3'), 'keys');
  await expect(words(page)).toContainText('this lesson needs another');
  await expectAccessible(page);
  await expectNothingCovered(page);
  await button(page, 'Take it back').dblclick();
  await takeLesson(page, LESSONS.at(-1)!, playsOf('0>1:1'));
  await link(page, 'Play an easy game').tap();
  await expect(page).toHaveURL(/\/offline\/./);
  await page.goBack();
  await control(page, 'Leave').tap();
  await expect(link(page, 'Next: Moving a card')).toBeVisible();
});

test('a mistake of one’s own is failed, shown and put off, and another is solved and played on', async ({ page }) => {
  const next = async () => (await page.request.get('/api/v1/me/exercises/next')).json();
  await page.goto('/learn/mistakes');
  await expect(page.getByText('Nothing to practise just now')).toBeVisible();
  const id = await openGame(page, { variant: 'spider-2', seed: '7' });
  await sendActions(page, id, actionsOf('deal', 'deal', 'deal', 'deal', 'deal', 'resign'));
  await page.goto('/learn');
  await link(page, /^Your mistakes/).tap();
  await expect(words(page)).toContainText('Find a better way');
  const { exercise: first } = await next();
  await expectAccessible(page);

  await page.route('**/attempts', (route) => route.abort(), { times: 1 });
  await playLine(page, playsOf(...first.played), 'keys');
  await expect(words(page)).toContainText('no better than in the game');
  await button(page, 'Show the answer').tap();
  await expect(words(page)).toContainText('Make the marked move.');
  await playLine(page, playsOf(...first.better), 'taps');
  await expect(words(page)).toContainText('That was the better way.');
  await button(page, 'Next').dblclick();
  await expect(words(page)).toContainText('Find a better way');

  const { exercise: second, returning } = await next();
  expect([second.seq === first.seq, returning]).toEqual([false, 1]);
  await playLine(page, playsOf(...second.better), 'taps');
  await expect(words(page)).toContainText('as good as the best');
  await button(page, 'Play on').tap();
  await expect(heading(page, /^Practice: /)).toBeVisible();
  await reached(page, second.seq + second.better.length);
  expect((await next()).exercise?.seq).not.toBe(second.seq);
});
