import { createPublicKey, verify } from 'node:crypto';
import { type CallOf, MAX_NOTIFIED_DEVICES } from '@spinneret/protocol';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { notifyAt } from '../../core/players/waiting.ts';
import { Jobs } from '../../platform/jobs.ts';
import { DAY, HOUR, MINUTE, dateOf } from '../../platform/time.ts';
import { clubOf, newRound, playRound, remove } from '../../testing/clubs.ts';
import { WIN, dailyGame, play, storeDaily, variant } from '../../testing/games.ts';
import { type Device, startPushService } from '../../testing/push.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';
import { addNotificationJobs } from './notifications.ts';

const server = useServer();
const service = await startPushService();
afterAll(() => service.close());

beforeEach(async () => {
  server.now = new Date(server.now + 2 * DAY).setUTCHours(12, 0, 0, 0);
  await server.services.database.pushSubscription.deleteMany();
});

type Wishes = Partial<CallOf<'PUT /me/notifications'>['body']>;

async function subscribe(who: Someone, wishes: Wishes = {}, device = service.device()) {
  const usual = { rounds: true, races: true, dailyHour: null, locale: 'en-GB', timeZone: 'UTC' };
  await who.api('PUT /me/notifications', { body: { ...usual, ...device.subscription, ...wishes } });
  return device;
}

/** An occasion's job, and then those of its devices. */
async function pass(time = 0) {
  await server.runJobs(time);
  await server.runJobs();
}

const titles = ({ received }: Device) => received.map(({ title }) => title);

it("tells of a round as it opens and before it closes, in each player's language and time", async () => {
  server.now = Date.parse('2030-03-08T12:00:00Z');
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cy');
  await members[2].api('PATCH /me/settings', { body: { settings: { language: 'de' } } });
  const ann = await subscribe(members[0], { locale: 'en-US', timeZone: 'America/New_York' });
  const bob = await subscribe(members[1], { locale: 'ja', timeZone: 'Asia/Tokyo' });
  const cy = await subscribe(members[2], { timeZone: 'Europe/Berlin' });
  const { id, closesAt } = await newRound(server, members[0], club, { closesAt: Date.parse('2030-03-10T17:00:00Z') });
  await pass();
  const opened = { path: `/round/${id}`, waiting: 1, headers: { ttl: '3600' } };
  // New York's clocks go forward that morning.
  const body = expect.stringMatching(/Closes Sun, Mar 10, 1:00\sPM$/);
  expect(ann.received).toMatchObject([{ ...opened, title: 'Cousins: round 1 is open', body, silent: true }]);
  expect(bob.received).toMatchObject([{ ...opened, language: 'ja', body: expect.stringMatching(/3月11日.*2:00/) }]);
  expect(cy.received).toMatchObject([{ body: expect.stringMatching(/Ende: .*18:00/), stop: 'Mitteilungen abstellen' }]);

  await pass(closesAt - 3 * HOUR - 1 - server.now);
  expect(cy.received).toHaveLength(1);
  await pass(1);
  expect(cy.received[1]).toMatchObject({ title: 'Cousins: Runde 1 endet bald', silent: false });

  const [, token, key] = /^vapid t=(.+), k=(.+)$/.exec(ann.received[0].headers.authorization);
  expect(key).toBe((await members[0].api('GET /me/reminders')).publicKey);
  const [x, y] = [1, 33].map((at) => Buffer.from(key, 'base64url').toString('base64url', at, at + 32));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const [header, claims, signature] = token.split('.');
  const [signed, proof] = [Buffer.from(`${header}.${claims}`), Buffer.from(signature, 'base64url')];
  expect(verify('sha256', signed, { key: signer, dsaEncoding: 'ieee-p1363' }, proof)).toBe(true);
  expect(JSON.parse(String(Buffer.from(claims, 'base64url'))).aud).toBe(service.origin);
});

it('sends nothing about a round to someone who has played it, left, stopped, or not asked', async () => {
  const { club, members } = await clubOf(server, 'Idle', 'Begun', 'Played', 'Left', 'Stopped', 'Unasked');
  const [idle, begun, played, left, stopped, unasked] = members;
  const devices = await Promise.all(members.map((who) => subscribe(who, { rounds: who !== unasked })));
  const round = await newRound(server, idle, club);
  await pass();
  await playRound(begun, round, WIN[0]);
  await playRound(played, round, 'resign');
  await remove(left, club, left);
  await stopped.api('DELETE /me/notifications');
  await pass(21 * HOUR);
  expect(devices.map(({ received }) => received.length)).toEqual([2, 2, 1, 1, 1, 0]);

  const withdrawn = await newRound(server, idle, club);
  await pass();
  await idle.api('DELETE /rounds/:id', { params: { id: withdrawn.id } });
  await pass(21 * HOUR);
  expect(titles(devices[0]).slice(2)).toEqual(['Cousins: round 2 is open']);
});

it('sends each once, though its jobs run again, on two nodes and after a restart', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cy');
  const devices = await Promise.all(members.map((who) => subscribe(who)));
  const { publicKey } = await members[0].api('GET /me/reminders');
  const { id } = await newRound(server, members[0], club);
  await server.restart();
  const { direct, database, clock, log } = server.services;
  const jobs = new Jobs(direct, clock, log);
  const neighbours = { chosenLanguageOf: async () => undefined, hasPlayedDaily: async () => false };
  addNotificationJobs(neighbours, { ...server.services, jobs });
  for (let again = 0; again < 3; again++) {
    await Promise.all([pass(), jobs.runDue().then(() => jobs.runDue())]);
    await subscribe(members[0], {}, devices[0]);
    await notifyAt(database, 'roundOpens', id, server.now);
  }
  await pass();
  expect(devices.map(titles)).toEqual(Array(3).fill(['Cousins: round 1 is open']));
  expect((await members[0].api('GET /me/reminders')).publicKey).toBe(publicKey);
});

it('tries a busy service again, drops a device that is gone, and repeats nothing that may have arrived', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cy', 'Di', 'Ed');
  const devices = await Promise.all(members.map((who) => subscribe(who)));
  [429, 429, 404, 410].forEach((status, at) => (devices[at].answer = (response) => response.writeHead(status).end()));
  devices[4].answer = (response) => response.destroy();
  const round = await newRound(server, members[0], club);
  await pass();
  for (const device of devices) device.answer = (response) => response.writeHead(201).end();
  await playRound(members[1], round, WIN[0]);
  await pass(MINUTE);
  await pass(10 * MINUTE);
  expect(devices.map(({ received }) => received.length)).toEqual([2, 1, 1, 1, 1]);
  const left = await Promise.all(members.map(async (who) => (await who.api('GET /me/reminders')).notifications));
  expect(left.map(Boolean)).toEqual([true, true, false, false, true]);
});

it('tells the racers five minutes before a set start, wherever it has been moved to', async () => {
  const [host, racer, leaver] = await Promise.all([server.player(), server.player(), server.player()]);
  const [racers, leavers] = [await subscribe(racer, { timeZone: 'Asia/Kolkata' }), await subscribe(leaver)];
  const params = { id: (await host.api('POST /races', { body: { variant, scheduledAt: server.now + HOUR } })).id };
  for (const who of [racer, leaver]) await who.api('POST /races/:id/players', { params, body: {} });
  const move = (scheduledAt: number | null) => host.api('PATCH /races/:id', { params, body: { scheduledAt } });
  await move(server.now + 90 * MINUTE);
  await pass(55 * MINUTE);
  expect(racers.received).toEqual([]);
  await leaver.api('DELETE /races/:id/players/:playerId', { params: { ...params, playerId: leaver.id } });
  await pass(30 * MINUTE);
  const told = { title: 'Your race starts at 19:00', path: `/race/${params.id}`, headers: { ttl: '300' } };
  expect(racers.received).toMatchObject([told]);

  await move(server.now + 5 * MINUTE + 1);
  await pass(1);
  await move(server.now + HOUR);
  await pass(55 * MINUTE);
  await move(server.now + HOUR);
  await move(null);
  await pass(55 * MINUTE);
  expect(titles(racers)).toEqual([told.title, 'Your race starts at 19:55']);
  expect(leavers.received).toEqual([]);
});

it("reminds at the player's own hour, on the days whose daily they have not played", async () => {
  const player = await server.player();
  // 08:00 there is 18:00 UTC on the day before.
  const device = await subscribe(player, { dailyHour: 8, timeZone: 'Pacific/Kiritimati' });
  const days = [1, 2, 3, 4].map((ahead) => dateOf(server.now + ahead * DAY));
  await pass(6 * HOUR - 1);
  expect(device.received).toEqual([]);
  await pass(1);
  await subscribe(player, { dailyHour: 9, timeZone: 'Pacific/Kiritimati' }, device);
  await pass(HOUR);
  await pass(23 * HOUR);
  await storeDaily(server, days[1]);
  await play(player, await dailyGame(player, days[1]), ...WIN);
  await pass(HOUR);
  // The server was down at the next day's hour.
  await pass(DAY + 2 * HOUR);
  await pass(22 * HOUR);
  await subscribe(player, { dailyHour: null }, device);
  await pass(DAY);
  expect(device.received.map(({ path }) => path)).toEqual([`/daily/${days[0]}`, `/daily/${days[3]}`]);
});

it('keeps a subscription for each of ten devices, and none for one that is signed out or deleted', async () => {
  const player = await server.player();
  const count = () => server.services.database.pushSubscription.count();
  await subscribe(player);
  await subscribe(player);
  expect(await count()).toBe(1);
  const tokens = [];
  for (let added = 0; added < MAX_NOTIFIED_DEVICES; added++) {
    server.now++;
    tokens.push(await player.api('POST /me/tokens', { body: {} }));
    await subscribe(server.withToken(tokens[added].token));
  }
  expect((await player.api('GET /me/reminders')).notifications).toBeNull();
  await player.api('DELETE /me/tokens/:id', { params: { id: tokens[0].id } });
  const { reminders } = await player.api('GET /me/export');
  expect(reminders.notifications).toHaveLength(MAX_NOTIFIED_DEVICES - 1);
  const { text } = await server.request(server.withToken(tokens[1].token), 'GET /me/reminders');
  expect(text + JSON.stringify(reminders)).not.toMatch(/endpoint|p256dh|auth|private/);
  await player.api('DELETE /me');
  expect(await count()).toBe(0);
});

it('refuses an address that is no push service, and an unknown time zone', async () => {
  const player = await server.player();
  await expect(subscribe(player, { endpoint: 'https://cards.test/a' })).rejects.toEqual(
    refusedWith(400, /cannot send/),
  );
  await expect(subscribe(player, { timeZone: 'Mars/Olympus' })).rejects.toEqual(refusedWith(400, /time zone/));
  expect((await player.api('GET /me/reminders')).notifications).toBeNull();
});
