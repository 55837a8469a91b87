import type { BrowserContext, Page } from '@playwright/test';
import type { PushMessage } from '@spinneret/protocol';
import { newDevice } from '../../../../server/src/testing/push.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../testing/checks.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { named, post } from '../../testing/races.ts';
import { button, heading } from '../../testing/roles.ts';
import { reached, sendActions } from '../../testing/table.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const together = (page: Page) => link(page, 'Together');
const DAY = 86_400_000;

/** Records the count on the app's icon, and what is shared. */
function watchDevice(context: BrowserContext) {
  return context.addInitScript(() => {
    navigator.setAppBadge = async (count) => void Object.assign(window, { iconBadge: count });
    navigator.share = async (shared) => void Object.assign(window, { shared });
  });
}

/** A real subscription would ask a real push service. This one's address is on loopback, so the server refuses it. */
function standInForPush(context: BrowserContext) {
  return context.addInitScript((subscription) => {
    const held = {
      toJSON: () => subscription,
      unsubscribe: async () => sessionStorage.removeItem('subscribed'),
    } as unknown as PushSubscription;
    PushManager.prototype.subscribe = async () => (sessionStorage.setItem('subscribed', 'yes'), held);
    PushManager.prototype.getSubscription = async () => (sessionStorage.getItem('subscribed') ? held : null);
    const ask = Notification.requestPermission;
    Notification.requestPermission = () => (Object.assign(window, { asked: true }), ask());
  }, newDevice('http://127.0.0.1:1/device').subscription);
}

const read = (page: Page, name: string) => page.evaluate((key) => Reflect.get(window, key), name);

test('a round and a challenge wait behind a badge, until they are played or declined', async ({ page, visitor }) => {
  const gran = await named(await visitor(PHONE), 'Gran');
  const club = await post(await named(page, 'Ann'), '/clubs', { name: 'Cousins' });
  const shy = await named(await visitor(), 'Shy');
  await shy.request.patch('/api/v1/me', { data: { private: true } });
  for (const member of [gran, shy]) await post(member, `/clubs/${club.id}/members`, { code: club.code });
  const round = await post(page, `/clubs/${club.id}/rounds`, { variant: 'spider-1', closesAt: Date.now() + DAY });
  const ghost = await post(page, '/games', { variant: 'spider-1' });
  await sendActions(page, ghost.id, [{ kind: 'deal' }, { kind: 'resign' }]);

  await watchDevice(gran.context());
  await gran.goto(`/challenge/${ghost.id}`);
  await expect(together(gran)).toHaveAccessibleDescription('2 games are waiting for you');
  expect(await read(gran, 'iconBadge')).toBe(2);
  await together(gran).click();
  await expect(link(gran, /^A challenge from Ann/)).toBeVisible();
  await link(gran, /^Cousins, round 1/).click();
  const yetToPlay = gran.locator('section', { has: heading(gran, 'Yet to play') }).getByRole('listitem');
  await expect(yetToPlay).toHaveText(['Ann', 'Gran']);
  await button(gran, 'Remind them').click();
  expect((await read(gran, 'shared')).text).toMatch(
    new RegExp(`^Cousins, round 1 closes .+\\. Still to play: Ann\\nhttp.+/round/${round.id}$`),
  );
  await expectAccessible(gran);
  await expectNoSidewaysScroll(gran);

  await button(gran, 'Play').click();
  await reached(gran, 0);
  await sendActions(gran, gran.url().split('/').at(-1)!, [{ kind: 'deal' }, { kind: 'resign' }]);
  await expect(link(gran, 'Waiting for you: A challenge from Ann')).toBeVisible();
  await link(gran, 'Waiting for you: A challenge from Ann').click();
  await button(gran, 'No thanks').click();
  await expect(together(gran)).toHaveAccessibleDescription('');
  expect(await read(gran, 'iconBadge')).toBe(0);
});

test('on plain HTTP the feed is offered instead, and its address can be replaced', async ({ server, visitor }) => {
  const page = await visitor({ ...PHONE, baseURL: server.url.replace('127.0.0.1', 'spinneret.test') });
  const status = async (url: string) => (await fetch(server.url + new URL(url).pathname)).status;
  await page.goto('/daily');
  await link(page, 'Reminders').click();
  await expect(page.getByText('Notifications cannot work here. Use your calendar instead.')).toBeVisible();
  await button(page, 'Make a calendar address').click();
  const address = page.getByRole('textbox', { name: 'Calendar address' });
  const first = await address.inputValue();
  await expect(link(page, 'Add to my calendar')).toHaveAttribute('href', first.replace('http', 'webcal'));
  expect(await status(first)).toBe(200);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.reload();
  await button(page, 'Replace the address').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Replace the address' }).click();
  expect([await status(await address.inputValue()), await status(first)]).toEqual([200, 404]);
});

test.describe('with a service worker', () => {
  test.use({ ...PHONE, serviceWorkers: 'allow', permissions: ['notifications'], timezoneId: 'Europe/Berlin' });

  test('notifications are asked for by a tap, shown, opened and stopped', async ({ page, context, baseURL }) => {
    await standInForPush(context);
    await page.goto('/me/reminders');
    await expect(page.getByText('Your browser will ask for your permission.')).toBeVisible();
    expect(await read(page, 'asked')).toBeUndefined();
    await button(page, 'Turn on notifications').click();
    await expect(page.getByRole('alert')).toHaveText(/cannot send notifications to this browser/);

    const sent: object[] = [];
    await context.route('**/me/notifications', (route) => {
      if (route.request().method() !== 'PUT') return route.fallback();
      const body = route.request().postDataJSON();
      sent.push(body);
      return route.fulfill({ json: { rounds: body.rounds, races: body.races, dailyHour: body.dailyHour } });
    });
    await button(page, 'Turn on notifications').click();
    await page.getByRole('switch', { name: /^Races/ }).uncheck();
    await page.getByRole('switch', { name: /^Remind me of the daily/ }).check();
    await page.getByLabel('At what time').selectOption('19');
    const wanted = { rounds: true, races: false, dailyHour: 19, locale: 'en-US', timeZone: 'Europe/Berlin' };
    await expect.poll(() => sent.at(-1)).toMatchObject(wanted);
    await expectAccessible(page);

    const cdp = await context.newCDPSession(page);
    const registered = new Promise<string>((resolve) =>
      cdp.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations: [own] }) => own && resolve(own.registrationId),
      ),
    );
    await cdp.send('ServiceWorker.enable');
    const to = { origin: baseURL!, registrationId: await registered };
    const push = (data: string) => cdp.send('ServiceWorker.deliverPushMessage', { ...to, data });
    const [worker] = context.serviceWorkers();
    const shown = () =>
      page.evaluate(async () => {
        const all = await (await navigator.serviceWorker.ready).getNotifications();
        return all.map(({ title, body, lang }) => [title, body, lang].join('|')).sort();
      });
    // No script can tap a real notification, and only a real tap may open a window.
    await worker.evaluate(`
      self.done = [];
      clients.openWindow = async (url) => done.push(url);
      WindowClient.prototype.focus = async () => done.push('focus');
      navigator.setAppBadge = async (count) => done.push(count);
      PushManager.prototype.getSubscription = async () => ({ unsubscribe: () => done.push('unsubscribed') });
      self.tap = async (tag, action) => {
        const [notification] = await registration.getNotifications({ tag });
        const event = new NotificationEvent('notificationclick', { notification, action });
        await new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })));
      }`);
    const words = { body: 'Bald', language: 'de', silent: false, waiting: 3, stop: 'Abstellen' };
    const message = (path: string) => JSON.stringify({ ...words, title: '<b>Kusinen', path } satisfies PushMessage);
    for (const data of [message('/race/one'), message('/me/reminders'), 'unreadable']) await push(data);
    await expect.poll(shown).toEqual(['<b>Kusinen|Bald|de', '<b>Kusinen|Bald|de', 'Spinneret||']);
    await worker.evaluate(`tap('/race/one', '').then(() => tap('/me/reminders', ''))`);
    const stopping = context.waitForEvent('response', (reply) => reply.request().method() === 'DELETE');
    await worker.evaluate(`tap('/', 'stop')`);
    expect((await stopping).status()).toBe(200);
    expect(await worker.evaluate('done')).toEqual([3, 3, `${baseURL}/race/one`, 'focus', 'unsubscribed']);
    await expect.poll(shown).toEqual([]);

    await button(page, 'Stop notifications').click();
    await expect(button(page, 'Turn on notifications')).toBeVisible();
    expect(await page.evaluate(() => sessionStorage.getItem('subscribed'))).toBeNull();
  });
});
