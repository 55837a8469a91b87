import { pino } from 'pino';
import { afterAll, expect, it } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import { STAND_IN_SERVICES, newDevice, startPushService } from '../testing/push.ts';
import { PushSender } from './push.ts';

const service = await startPushService();
afterAll(() => service.close());

const logged: string[] = [];
const log = pino({}, { write: (line) => logged.push(line) });
const push = { payload: '{}', lifetime: 60_000, subject: 'https://cards.test', keys: generateVAPIDKeys() };
/** It connects to nothing. */
const check = (endpoint: string) => () => new PushSender(log).check(newDevice(endpoint).subscription);

it.each([
  'https://fcm.googleapis.com/fcm/send/a:b',
  'https://updates.push.services.mozilla.com/wpush/v2/a',
  'https://web.push.apple.com/a',
  'https://wns2-par02p.notify.windows.com/w/?token=a',
])('takes %s for a push service', (endpoint) => expect(check(endpoint)).not.toThrow());

it.each([
  'http://fcm.googleapis.com/a',
  'https://fcm.googleapis.com:8443/a',
  'https://fcm.googleapis.com.cards.test/a',
  'https://fcm.googleapis.com@cards.test/a',
  'https://name:word@fcm.googleapis.com/a',
  'https://cards.test/https://fcm.googleapis.com/a',
  'https://cards.test/.push.apple.com',
  'https://webpush.apple.com/a',
  'https://127.0.0.1/a',
  'nothing',
])('refuses %s', (endpoint) => expect(check(endpoint)).toThrow(/cannot send/));

it('refuses keys that nothing can be encrypted for', () => {
  const { endpoint, keys } = service.device().subscription;
  const offTheCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const wrong of [{ p256dh: offTheCurve }, { p256dh: '' }, { auth: 'short' }]) {
    const subscription = { endpoint, keys: { ...keys, ...wrong } };
    expect(() => new PushSender(log, STAND_IN_SERVICES).check(subscription)).toThrow(/not the keys/);
  }
});

it('checks a stored address again before it posts', async () => {
  const device = service.device();
  await expect(new PushSender(log).send(device.subscription, push)).rejects.toThrow(/cannot send/);
  expect(device.received).toEqual([]);
});

it('follows no redirect, reads no reply, waits for none for long, and logs no address', async () => {
  const sender = new PushSender(log, STAND_IN_SERVICES);
  const [redirecting, elsewhere, endless, silent] = Array.from({ length: 4 }, () => service.device());
  redirecting.answer = (response) => response.writeHead(307, { location: elsewhere.subscription.endpoint }).end();
  endless.answer = (response) => response.writeHead(201).write('and so on');
  silent.answer = () => undefined;
  expect(await sender.send(redirecting.subscription, push)).toBe('failed');
  expect(elsewhere.received).toEqual([]);
  expect(await sender.send(endless.subscription, push)).toBe('sent');
  expect(await new PushSender(log, STAND_IN_SERVICES, 50).send(silent.subscription, push)).toBe('failed');
  expect(logged).toHaveLength(2);
  expect(logged.join()).not.toContain(new URL(silent.subscription.endpoint).pathname);
});
