import type { FastifyInstance } from 'fastify';
import type { Parts } from '../../core/core.ts';
import { lockAsker } from '../../core/players/locks.ts';
import { type CalendarEvent, calendarOf } from '../../platform/calendar.ts';
import { found } from '../../platform/failure.ts';
import { originOf } from '../../platform/http/crawlers.ts';
import { addressOf } from '../../platform/http/credentials.ts';
import type { Handle } from '../../platform/http/router.ts';
import { languageFor } from '../../platform/languages.ts';
import { hashOf, randomText } from '../../platform/random.ts';
import type { Neighbours } from './neighbours.ts';

/** 160 bits. */
const SECRET_LENGTH = 32;

/** It lies outside the API, which robots.txt closes: some calendar services obey that. */
const pathOf = (secret: string): string => `/calendar/${secret}/spinneret.ics`;

export function calendarRoutes(
  handle: Handle,
  app: FastifyInstance,
  neighbours: Neighbours,
  { database, clock, hooks, limits, settings }: Parts<'database' | 'clock' | 'hooks' | 'limits' | 'settings'>,
): void {
  async function writeFeed(secret: string, origin: string): Promise<string> {
    const feed = await database.calendarFeed.findUnique({ where: { hash: hashOf(secret) } });
    const { playerId, locale } = found(feed, 'error.noSuchAddress');
    const language = languageFor(await neighbours.chosenLanguageOf(database, playerId), locale);
    const events: CalendarEvent[] = [];
    for (const each of hooks) {
      events.push(...((await each.calendarEvents?.(database, { playerId, language, origin }, clock())) ?? []));
    }
    return calendarOf(events, clock(), language.t('reminder.calendar.name'));
  }

  handle('POST /me/calendar', async ({ asker, body: { locale }, origin }) => {
    const { playerId } = asker;
    const secret = randomText(SECRET_LENGTH);
    await database.$transaction(async (transaction) => {
      await lockAsker(transaction, asker);
      await transaction.calendarFeed.deleteMany({ where: { playerId } });
      const data = { hash: hashOf(secret), playerId, locale, createdAt: new Date(clock()) };
      await transaction.calendarFeed.create({ data });
    });
    return { url: origin() + pathOf(secret) };
  });

  handle('DELETE /me/calendar', async ({ asker: { playerId } }) => {
    await database.calendarFeed.deleteMany({ where: { playerId } });
    return {};
  });

  app.get<{ Params: { secret: string } }>(pathOf(':secret'), { schema: { hide: true } }, async (request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
    const address = addressOf(request.headers, request.socket.remoteAddress, settings);
    const endTurn = await limits.admit(address);
    const feed = await writeFeed(request.params.secret, originOf(request, settings)).finally(endTurn);
    limits.sent(address, feed.length);
    return reply.type('text/calendar; charset=utf-8').send(feed);
  });
}
