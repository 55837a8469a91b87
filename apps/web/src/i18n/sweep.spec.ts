// Every page on the smallest phone, upright and sideways, in large print.
// SWEEP names the languages, and SWEEP_SHOTS a folder for screenshots.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { matchPath } from '../app/match.ts';
import { ROUTES } from '../app/routes.ts';
import { settled } from '../testing/checks.ts';
import { findClipping } from '../testing/clipping.ts';
import { findCovered } from '../testing/covering.ts';
import { today } from '../testing/dailies.ts';
import { BLUNDER, ENDGAME, actionsOf } from '../testing/endgames.ts';
import { PHONE, expect, test } from '../testing/fixtures.ts';
import { LANGUAGES, wordsOf } from '../testing/languages.ts';
import { NEARLY_WON } from '../testing/positions.ts';
import { gamesOf, named, post } from '../testing/races.ts';
import { column, sendActions } from '../testing/table.ts';

const { SWEEP = 'de,zh-Hans', SWEEP_SHOTS } = process.env;
const SCREENS = { upright: PHONE.viewport, sideways: { width: 640, height: 360 } };
const GIVE_UP = actionsOf('deal', 'resign');

/** Something to show on each page: games, a daily, a lobby, and a club with a round. */
async function populate(own: Page, friend: Page) {
  const play = async (page: Page, path: string, body: object, actions = GIVE_UP) => {
    const { id } = await post(page, path, body);
    await sendActions(page, id, actions);
    return id;
  };
  const club = await post(own, '/clubs', { name: 'Lindqvist' });
  await post(friend, `/clubs/${club.id}/members`, { code: club.code });
  const round = await post(own, `/clubs/${club.id}/rounds`, { variant: 'spider-1', closesAt: Date.now() + 86_400_000 });
  await play(friend, `/rounds/${round.id}/games`, {});
  await play(own, `/rounds/${round.id}/games`, {});
  await play(friend, `/dailies/${today()}/spider-1/games`, {});
  const race = await post(own, '/races', { variant: 'spider-1' });
  await post(friend, `/races/${race.id}/players`);
  return {
    club,
    round,
    race,
    invitation: (await post(friend, '/clubs', { name: 'Okafor' })).code,
    daily: await play(own, `/dailies/${today()}/spider-1/games`, {}),
    lost: await play(own, '/games', ENDGAME, [...BLUNDER, ...actionsOf('resign')]),
    won: await play(friend, '/games', NEARLY_WON, actionsOf('1>0:1')),
    live: await play(friend, '/games', { variant: 'grounds-for-divorce', seed: 'live' }, actionsOf('deal')),
    winning: await play(own, '/games', NEARLY_WON, []),
    playing: await play(own, '/games', { variant: 'spider-2', seed: 'sweep' }, []),
  };
}

test('the checks find figures that touch, text that overlaps, and a control that is hidden', async ({ page }) => {
  await page.setContent(`
    <p>One <b>sentence</b>.</p>
    <div style="display: flex"><p>1.182</p><p>0:28</p></div>
    <p style="margin: 0">Above</p><p style="margin-top: -1em">Below</p>
    <button>Undo</button><i style="margin-left: -2em; padding: 1em; position: relative; background: red; pointer-events: none"></i>`);
  expect(await page.evaluate(findClipping, 1024)).toEqual(['"1.182" runs into "0:28"', '"Above" runs into "Below"']);
  expect(await page.evaluate(findCovered)).toEqual(['"Undo" is covered by i.']);
});

for (const tag of SWEEP.split(',')) {
  test.describe(tag, () => {
    test.use({
      ...PHONE,
      alone: true,
      locale: tag,
      reducedMotion: 'reduce',
      settings: { largePrint: true, sound: false },
    });

    test('no page clips or overlaps its text, covers a control or scrolls sideways', async ({
      page,
      visitor,
      server,
    }) => {
      const { t, button } = wordsOf(tag);
      const faults: string[] = [];
      const visited: string[] = [];
      let shots = 0;
      const turns = Object.entries(SCREENS);

      async function shoot(name: string) {
        const size = page.viewportSize()!;
        // Upright, the screen grows to hold all of a page or a sheet, so that no bar lies across it.
        const whole = await page.evaluate(() => {
          const sheet = [...document.querySelectorAll('dialog[open] .scroller')].at(-1);
          return sheet ? innerHeight + sheet.scrollHeight - sheet.clientHeight : document.documentElement.scrollHeight;
        });
        if (size.height > size.width) await page.setViewportSize({ ...size, height: whole });
        await page.screenshot({ path: join(SWEEP_SHOTS!, tag, `${String(shots).padStart(2, '0')}-${name}.png`) });
        await page.setViewportSize(size);
      }

      async function look(name: string) {
        await expect(page.locator('.loading')).toHaveCount(0);
        visited.push(new URL(page.url()).pathname);
        shots++;
        for (const [turn, size] of turns) {
          await page.setViewportSize(size);
          await settled(page);
          const found = [...(await page.evaluate(findClipping, size.width)), ...(await page.evaluate(findCovered))];
          faults.push(...found.map((fault) => `${name}, ${turn}: ${fault}`));
          if (SWEEP_SHOTS) await shoot(`${name}-${turn}`);
        }
        // The next page is looked at first as the phone now lies, which saves a turn.
        turns.reverse();
      }

      /** Changes page as a link does, which is far quicker than loading one. */
      async function open(name: string, path: string, ready = page.locator('main')) {
        await page.evaluate((address) => {
          document.querySelector('main')!.dataset.left = '';
          history.pushState(null, '', address);
          dispatchEvent(new PopStateEvent('popstate'));
        }, path);
        await expect(page.locator('[data-left]')).toHaveCount(0);
        await expect(ready).toBeVisible();
        await look(name);
      }

      /** Presses some buttons in turn, looks at the sheet that the last one opens, and closes it. */
      async function sheet(name: string, ...keys: string[]) {
        for (const key of keys) await button(page, key).press('Enter');
        await expect(page.getByRole('dialog')).toBeVisible();
        await look(name);
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toHaveCount(0);
      }

      await page.goto('/me');
      await expect(page.getByText(t('player.empty.text'))).toBeVisible();
      await look('newcomer');
      const me = await post(page, '/players', { language: tag });
      const friend = await named(await visitor(), 'Maximiliane');
      const { club, round, race, ...made } = await populate(page, friend);
      const table = column(page, 0);

      await page.goto('/');
      await expect(table).toBeVisible();
      visited.push('/');
      if (LANGUAGES.length > 1) {
        await button(page, 'play.language.current', { name: wordsOf(tag).name }).press('Enter');
        await sheet('languages');
      }
      for (const [step, key] of ['play.guide.next', 'play.guide.next', 'play.guide.done'].entries()) {
        await look(`guide-${step + 1}`);
        await button(page, key).press('Enter');
      }
      await button(page, 'coach.hint').press('Enter');
      await expect(button(page, 'coach.hint.close')).toBeVisible();
      await look('hint');
      await sheet('new-game', 'play.new');
      await sheet('menu', 'play.menu');
      for (const item of ['settings', 'restart', 'resign']) await sheet(item, 'play.menu', `play.${item}`);
      await sheet('more', 'play.menu', 'ui.more');
      for (const item of ['keys', 'pause']) await sheet(item, 'play.menu', 'ui.more', `play.${item}`);
      await sheet('peek', 'play.menu', 'ui.more', 'coach.peek');
      await sendActions(page, new URL(page.url()).pathname.split('/').at(-1)!, GIVE_UP);
      await expect(page.getByText(t('play.result.resigned')).first()).toBeVisible();
      await look('resigned');
      await open('finish', `/game/${made.winning}`, table);
      await sendActions(page, made.winning, actionsOf('1>0:1'));
      await expect(page.getByText(t('play.result.won')).first()).toBeVisible();
      await look('won');
      await open('replay', `/game/${made.lost}`, page.getByRole('slider'));
      await expect(page.getByTestId('graph')).toHaveAttribute('data-reviewed', 'true');
      await look('review');
      await sheet('replay-menu', 'play.menu');
      await sheet('replay-more', 'play.menu', 'ui.more');
      await sheet('summary', 'play.menu', 'replay.summary');
      await page.keyboard.press('n');
      await expect(button(page, 'replay.try')).toBeVisible();
      await look('mistake');
      await page.keyboard.press('y');
      await expect(page.getByText(t('replay.try.task'))).toBeVisible();
      await look('try');
      await page.keyboard.press('Escape');
      await button(page, 'replay.showBetter').press('Enter');
      await expect(button(page, 'replay.backToGame')).toBeVisible();
      await look('better');
      await open('daily-replay', `/game/${made.daily}`, page.locator('[data-reviewed="true"]'));
      await open('watching', `/game/${made.live}`, page.locator('.card').first());

      await open('daily', '/daily');
      await open('daily-future', '/daily/2099-01-06', page.getByRole('alert'));
      await open('daily-results', `/daily/${today()}/spider-1`);
      await open('leaderboards', '/leaderboards?game=spider-1&period=daily');
      await open('challenge', `/challenge/${made.won}`);
      await button(page, 'challenge.take').press('Enter');
      await expect(table).toBeVisible();
      await look('ghost');
      await open('own-challenge', `/challenge/${made.lost}`);
      await open('puzzle', '/puzzles', table);
      await open('daily-puzzle', '/puzzles/daily', table);
      await open('daily-puzzle-future', '/puzzles/daily/2099-01-06', page.getByRole('alert'));
      await open('deal', '/deal');
      await open('learn', '/learn');
      await open('lesson', '/learn/tidying', table);
      await page.keyboard.press('d');
      await expect(button(page, 'learn.takeBack')).toBeVisible();
      await look('lesson-astray');
      await open('easy-game', '/learn/easy-game', page.getByRole('button', { name: t('coach.hint') }));
      visited.push('/learn/easy-game');
      await open('mistakes', '/learn/mistakes');
      await open('analyse', '/analyse');
      await page.getByRole('link', { name: t('analyse.underWay') }).press('Enter');
      await expect(page.getByRole('toolbar')).toBeVisible();
      await look('analyse-editor');
      await open('analyse-table', '/analyse/spiderette/0996-0A-10B-20C-30D-40E-50F-60G', page.locator('.verdict'));
      await open('me', '/me');
      await open('account', '/me/account');
      await sheet('add-device', 'identity.devices.add');
      await sheet('delete-me', 'identity.delete');
      await open('reminders', '/me/reminders', button(page, 'reminder.calendar.make'));
      await open('player', `/player/${me.id}`);
      await open('link', '/link');

      await open('clubs', '/clubs');
      await open('join', `/join/${made.invitation}`);
      await open('club', `/club/${club.id}`);
      await sheet('new-round', 'round.form.title');
      const season = await page.getByRole('link', { name: t('season.whole') }).getAttribute('href');
      await open('members', `/club/${club.id}/members`);
      await open('round', `/round/${round.id}`);
      await open('season', season!);

      await open('races', '/race');
      await open('lobby', `/race/${race.id}`);
      await open('television-lobby', `/watch/${race.id}`);
      await post(page, `/races/${race.id}/start`);
      await open('help', '/help');
      for (const topic of ['spider-4', 'scorpion', 'family', 'scoring', 'controls'])
        await open(topic, `/help/${topic}`);
      await open('privacy', '/privacy');
      await open('missing', '/nowhere');
      const [mine, theirs] = await gamesOf(page, race.id);
      await open('racing', `/race/${race.id}`, table);
      await sendActions(friend, theirs!, GIVE_UP);
      await open('watch', '/watch');
      await open('television', `/watch/${race.id}`);
      await sendActions(page, mine!, GIVE_UP);
      await open('race-results', `/race/${race.id}`);

      await open('offline', '/offline', table);
      visited.push('/offline');
      await open('offline-games', '/offline/games');
      await open('daily-day', `/daily/${today()}`);

      server.command('moderator', me.id);
      await post(friend, '/reports', { playerId: me.id, reason: 'name' });
      await open('reports', '/moderation');
      await open('moderated', `/moderation/${me.id}`);
      await open('usage', '/moderation?tab=usage');

      expect(Object.keys(ROUTES).filter((route) => !visited.some((path) => matchPath(route, path)))).toEqual([]);
      expect(faults).toEqual([]);
    });
  });
}
