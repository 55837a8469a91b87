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
  /** Null for one that needs no reminder. */
  reminderMinutes: number | null;
}

function utc(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

/** A feed's name and how often to read it, in the standard's words (RFC 7986) and in those that most calendars know. */
function feedProperties(name: string): unknown[] {
  return [
    ['name', {}, 'unknown', name],
    ['x-wr-calname', {}, 'unknown', name],
    ['refresh-interval', {}, 'duration', 'PT1H'],
    ['x-published-ttl', {}, 'unknown', 'PT1H'],
  ];
}

/** Events as an iCalendar file (RFC 5545), or with a name as a feed. The library takes them as jCal (RFC 7265). */
export function calendarOf(events: readonly CalendarEvent[], now: number, feedName?: string): string {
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
      // An end must be later than its start. An event without one is a moment.
      ...(end > start ? [['dtend', {}, 'date-time', utc(end)]] : []),
      ['summary', {}, 'text', title],
      // Not every calendar shows an event's own address.
      ['description', {}, 'text', `${description}\n${url}`],
      ['url', {}, 'uri', url],
    ];
    return ['vevent', event, reminderMinutes === null ? [] : [['valarm', alarm, []]]];
  });
  const calendar = [
    ['version', {}, 'text', '2.0'],
    ['prodid', {}, 'text', '-//Spinneret//Calendar//EN'],
    ...(feedName ? feedProperties(feedName) : []),
  ];
  return ICAL.stringify(['vcalendar', calendar, components]);
}
