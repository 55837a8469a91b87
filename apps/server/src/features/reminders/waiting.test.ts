import ICAL from 'ical.js';
import { expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../platform/time.ts';
import { clubOf, mergePlayers, newRound, playRound, remove } from '../../testing/clubs.ts';
import { WIN, newGame, play, stockDeal, variant } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();

const waiting = async (who: Someone) => (await who.api('GET /me/waiting')).items;
const feedOf = async (who: Someone, locale?: string) => (await who.api('POST /me/calendar', { body: { locale } })).url;

async function eventsAt(url: string) {
  const calendar = new ICAL.Component(ICAL.parse(await (await fetch(url)).text()));
  return calendar.getAllSubcomponents('vevent').map((event) => ({
    title: event.getFirstPropertyValue('summary'),
    start: new ICAL.Event(event).startDate.toJSDate().getTime(),
    url: event.getFirstPropertyValue('url'),
    reminder: event.getFirstSubcomponent('valarm')?.getFirstPropertyValue('trigger').toString(),
  }));
}

it('a round waits until its try has ended, it closes or is withdrawn, or its member leaves', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cy');
  const [ann, bob, cy] = members;
  const late = await newRound(server, ann, club);
  const soon = await newRound(server, ann, club, { closesAt: server.now + HOUR });
  expect(await waiting(bob)).toEqual([
    { kind: 'round', id: soon.id, closesAt: soon.closesAt, variant, name: 'Cousins', number: 2, begun: false },
    expect.objectContaining({ id: late.id }),
  ]);
  const game = await playRound(bob, soon, WIN[0]);
  expect(await waiting(bob)).toMatchObject([{ id: soon.id, begun: true }, { begun: false }]);
  await play(bob, game, 'resign');
  await playRound(bob, soon, WIN[0]);
  expect(await waiting(bob)).toMatchObject([{ id: late.id }]);
  await remove(cy, club, cy);
  expect(await waiting(cy)).toEqual([]);
  await ann.api('DELETE /rounds/:id', { params: { id: late.id } });
  expect(await waiting(ann)).toMatchObject([{ id: soon.id }]);
  server.now = soon.closesAt;
  expect(await waiting(ann)).toEqual([]);
  await expect(waiting(server.stranger)).rejects.toEqual(refusedWith(401));
});

it('an open round lists who has yet to play, but no private member', async () => {
  const { club, members } = await clubOf(server, 'Ann', 'Bob', 'Cy', 'Di');
  const [ann, bob, cy, di] = members;
  const round = await newRound(server, ann, club);
  await cy.api('PATCH /me', { body: { private: true } });
  await playRound(ann, round, ...WIN);
  await playRound(di, round, WIN[0]);
  const read = (who: Someone) => who.api('GET /rounds/:id', { params: { id: round.id } });
  for (const who of [ann, bob, cy]) expect((await read(who)).yetToPlay.map(({ name }) => name)).toEqual(['Bob', 'Di']);
  server.now = round.closesAt;
  expect((await read(ann)).yetToPlay).toEqual([]);
});

it('a race waits from an hour before its set start until the first move', async () => {
  const { params: club, members } = await clubOf(server, 'Ann', 'Bob', 'Cy');
  const [ann, bob, cy] = members;
  const scheduledAt = server.now + 2 * HOUR;
  const { id } = await ann.api('POST /races', { body: { variant, scheduledAt } });
  await bob.api('POST /races/:id/players', { params: { id }, body: {} });
  expect(await waiting(bob)).toEqual([]);
  server.now += HOUR;
  expect(await waiting(bob)).toMatchObject([{ kind: 'race', id, closesAt: scheduledAt, begun: false }]);
  expect(await waiting(cy)).toEqual([]);
  await ann.api('POST /clubs/:id/invitations', { params: club, body: { raceId: id } });
  for (const who of [bob, cy]) expect(await waiting(who)).toMatchObject([{ id }]);

  stockDeal(server);
  await server.runJobs(HOUR - 5000);
  server.now += MINUTE;
  expect(await waiting(bob)).toMatchObject([{ id, begun: true }]);
  expect(await waiting(cy)).toEqual([]);
  const { players } = await bob.api('GET /races/:id', { params: { id } });
  await play(bob, { id: players[1].gameId }, WIN[0]);
  expect(await waiting(bob)).toEqual([]);
});

it('a challenge waits for a week, until it is played or declined', async () => {
  const [ann, bob, cy, di, other] = await Promise.all(
    ['Ann', 'Bob', 'Cy', 'Di', 'Di'].map((name) => server.player(name)),
  );
  const params = { id: (await play(ann, await newGame(server, ann), ...WIN)).id };
  for (const who of [ann, cy, other]) await who.api('PUT /me/challenges/:id', { params });
  const attempt = await bob.api('POST /challenges/:id/games', { params, body: {} });
  expect(await waiting(ann)).toEqual([]);
  expect(await waiting(bob)).toMatchObject([{ kind: 'challenge', ...params, name: 'Ann', begun: true }]);
  await play(bob, attempt, 'resign');
  expect(await waiting(bob)).toEqual([]);

  await cy.api('DELETE /me/challenges/:id', { params });
  await cy.api('PUT /me/challenges/:id', { params });
  expect(await waiting(cy)).toEqual([]);
  expect((await cy.api('GET /me/export')).receivedChallenges).toEqual([{ ...params, at: server.now, declined: true }]);

  await mergePlayers(other, di);
  expect(await waiting(di)).toMatchObject([{ ...params, begun: false, closesAt: server.now + 7 * DAY }]);
  await ann.api('PATCH /me', { body: { private: true } });
  expect(await waiting(di)).toEqual([]);
  await ann.api('POST /challenges', { body: { gameId: params.id } });
  expect(await waiting(di)).toHaveLength(1);
  server.now += 7 * DAY;
  expect(await waiting(di)).toEqual([]);
});

it("a feed has its player's closes and set starts, each with a reminder, and nothing else", async () => {
  const { club, members } = await clubOf(server, 'Annabel', 'Roberto');
  const [ann, bob] = members;
  const round = await newRound(server, ann, club);
  const scheduledAt = server.now + 5 * DAY;
  const race = await ann.api('POST /races', { body: { variant, scheduledAt } });
  await ann.api('POST /races', { body: { variant, scheduledAt } });
  await bob.api('POST /races/:id/players', { params: { id: race.id }, body: {} });
  const url = await feedOf(bob);
  const close = { title: 'Cousins: the round closes', start: round.closesAt, url: `${server.url}/round/${round.id}` };
  const start = { start: scheduledAt, url: `${server.url}/race/${race.id}`, reminder: '-PT5M' };
  expect(await eventsAt(url)).toMatchObject([start, { ...close, reminder: '-PT180M' }]);

  const response = await fetch(url);
  expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  const told = `${url} ${(await response.text()).replaceAll('\r\n ', '')}`.toLowerCase();
  for (const secret of [bob.id, bob.token, bob.name, ann.id, ann.name, club.code, race.code, round.deal.seed]) {
    expect(told).not.toContain(secret.toLowerCase());
  }
  expect((await server.request({ token: url.split('/').at(-2) }, 'GET /me/waiting')).status).toBe(401);
  const robots = await (await fetch(`${server.url}/robots.txt`)).text();
  for (const [, closed] of robots.matchAll(/Disallow: (.+)/g)) expect(url).not.toContain(server.url + closed);

  await playRound(bob, round, 'resign');
  await bob.api('PATCH /me/settings', { body: { settings: { language: 'de' } } });
  expect(await eventsAt(url)).toMatchObject([start, { title: 'Cousins: Die Runde endet', reminder: undefined }]);
});

it('a feed foresees the next closes of a repeating round', async () => {
  const { params, members } = await clubOf(server, 'Ann');
  server.now = new Date(server.now + DAY).setUTCHours(12, 0, 0, 0);
  stockDeal(server);
  const schedule = { variant, weekday: null, hour: 18, timeZone: 'UTC' } as const;
  await members[0].api('PATCH /clubs/:id', { params, body: { schedule } });
  await members[0].api('GET /clubs/:id/rounds', { params });
  const events = await eventsAt(await feedOf(members[0], 'fr-CA'));
  expect(events.map(({ start }) => (start - server.now) / HOUR)).toEqual([6, 30, 54]);
  expect(events[2]).toMatchObject({ url: `${server.url}/club/${params.id}`, title: expect.stringMatching(/clôture/) });
});

it("a feed's address can be replaced or removed, outlasts a merge but not its player, and is not logged", async () => {
  const { members } = await clubOf(server, 'Ann', 'Ann too');
  const [ann, other] = members;
  const statuses = (...urls: string[]) => Promise.all(urls.map(async (url) => (await fetch(url)).status));
  const logged = vi.spyOn(server.services.log, 'debug');
  const [first, others] = [await feedOf(ann), await feedOf(other)];
  await mergePlayers(other, ann);
  expect(await statuses(first, others)).toEqual([200, 200]);
  const { url: second } = (await server.request(ann, 'POST /me/calendar')).body;
  expect(await statuses(first, others, second)).toEqual([404, 404, 200]);
  const kept = JSON.stringify([logged.mock.calls, await server.services.database.calendarFeed.findMany()]);
  expect(kept).toContain('/calendar/:secret');
  for (const url of [first, second]) expect(kept).not.toContain(url.split('/').at(-2));
  expect((await ann.api('GET /me/export')).reminders.calendars).toEqual([{ locale: 'en', createdAt: server.now }]);

  await ann.api('DELETE /me/calendar');
  expect((await ann.api('GET /me/reminders')).calendar).toBe(false);
  expect(await statuses(second)).toEqual([404]);
  const third = await feedOf(ann);
  await ann.api('POST /races', { body: { variant } });
  await ann.api('DELETE /me');
  expect(await statuses(third)).toEqual([404]);
});
