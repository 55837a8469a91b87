import { expect, test } from 'vitest';
import { calendarOf } from './calendar.ts';

test('a calendar file gives the start and the end in UTC, the link and a reminder', () => {
  const race = {
    id: 'abc',
    variant: 'spider-1',
    timeLimit: 1200,
    undoAllowed: false,
    hintsAllowed: true,
    now: Date.UTC(2030, 2, 1),
  };
  const file = calendarOf(race, Date.parse('2030-03-31T01:50:00+01:00'), 'https://cards.example/race/abc');
  expect(file.replaceAll('\r\n ', '').split('\r\n')).toEqual(
    expect.arrayContaining([
      'UID:abc@cards.example',
      'DTSTART:20300331T005000Z',
      'DTEND:20300331T011000Z',
      'SUMMARY:Spider solitaire race: Spider\\, one suit',
      'DESCRIPTION:Spider\\, one suit · 20 minutes · no undo\\nhttps://cards.example/race/abc',
      'URL:https://cards.example/race/abc',
      'TRIGGER:-PT5M',
    ]),
  );
});
