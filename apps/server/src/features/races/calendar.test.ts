import { expect, test } from 'vitest';
import { HOUR } from '../../platform/time.ts';
import { useServer } from '../../testing/server.ts';

const server = useServer();

test("a race's calendar file is valid in any language, and a moved start replaces the entry", async () => {
  const ann = await server.player();
  const { id } = await ann.api('POST /races', { body: { variant: 'spider-1' } });
  const get = (lang: string) => fetch(`${server.url}/api/v1/races/${id}/calendar.ics?lang=${lang}`);
  const move = (hours: number) =>
    ann.api('PATCH /races/:id', { params: { id }, body: { scheduledAt: server.now + hours * HOUR } });
  async function lines(lang: string) {
    const response = await get(lang);
    const text = await response.text();
    expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
    expect(text).toMatch(/END:VALARM\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n$/);
    return text.replaceAll('\r\n ', '').split('\r\n');
  }
  expect((await get('en')).status).toBe(404);
  await move(1);
  const uid = `UID:${id}@${new URL(server.url).hostname}`;
  expect(await lines('ja')).toEqual(
    expect.arrayContaining([uid, 'SEQUENCE:1', expect.stringMatching(/^SUMMARY:.*対戦/)]),
  );
  await move(2);
  expect(await lines('en')).toEqual(
    expect.arrayContaining([
      uid,
      'SEQUENCE:2',
      'DTSTART:20300306T140000Z',
      'DTEND:20300306T142000Z',
      'DESCRIPTION:Spider solitaire race: Spider\\, one suit',
      `URL:${server.url}/race/${id}`,
      'TRIGGER:-PT5M',
    ]),
  );
});
