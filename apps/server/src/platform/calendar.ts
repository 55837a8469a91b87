import ICAL from 'ical.js';

// The library does not count the space that begins a folded line, and a line may have 75 octets in all.
ICAL.foldLength = 74;

export interface CalendarEvent {
  /** With a greater `sequence`, an event of the same id replaces the one that a calendar has. */
  id: string;
  sequence: number;
  start: number;
  end: number;
  title: string;
  description: string;
  url: string;
  reminderMinutes: number;
}

function utc(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

/** Events as an iCalendar file (RFC 5545). The library takes them as jCal (RFC 7265). */
export function calendarOf(events: readonly CalendarEvent[], now: number): string {
  const components = events.map(({ id, sequence, start, end, title, description, url, reminderMinutes }) => {
    const alarm = [
      ['action', {}, 'text', 'DISPLAY'],
      ['description', {}, 'text', title],
      ['trigger', {}, 'duration', `-PT${reminderMinutes}M`],
    ];
    const event = [
      ['uid', {}, 'text', `${id}@${new URL(url).hostname}`],
      ['sequence', {}, 'integer', sequence],
      ['dtstamp', {}, 'date-time', utc(now)],
      ['dtstart', {}, 'date-time', utc(start)],
      ['dtend', {}, 'date-time', utc(end)],
      ['summary', {}, 'text', title],
      // Not every calendar shows an event's own address.
      ['description', {}, 'text', `${description}\n${url}`],
      ['url', {}, 'uri', url],
    ];
    return ['vevent', event, [['valarm', alarm, []]]];
  });
  const calendar = [
    ['version', {}, 'text', '2.0'],
    ['prodid', {}, 'text', '-//Spinneret//Calendar//EN'],
  ];
  return ICAL.stringify(['vcalendar', calendar, components]);
}
