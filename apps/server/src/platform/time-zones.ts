// The rules come from a package, since those built into Node, or an old browser, are never brought up to date.
import type { ReplyOf, RoundSchedule } from '@spinneret/protocol';
import moment from 'moment-timezone';
import { Failure } from './failure.ts';
import { DAY, MINUTE } from './time.ts';

/** Ten years of summer time. */
const PERIODS = 20;
const FIXED_OFFSET = /^[+-]([01]\d|2[0-3])(:?[0-5]\d)?$/;

/** Offsets are minutes behind UTC. `parse` gives the one for a clock's reading, `utcOffset` for a moment. */
type Zone = Pick<moment.MomentZone, 'name' | 'untils' | 'offsets' | 'parse' | 'utcOffset'>;

/** By a name such as `Europe/London`, or an offset such as `+05:30`. */
function findZone(name: string): Zone | null {
  if (!FIXED_OFFSET.test(name)) return moment.tz.zone(name);
  const fixed = moment.utc(0).utcOffset(name);
  const offset = (): number => -fixed.utcOffset();
  return { name: fixed.format('Z'), untils: [Infinity], offsets: [offset()], parse: offset, utcOffset: offset };
}

export function knownZone(name: string): Zone {
  const zone = findZone(name);
  if (!zone) throw new Failure('invalid_input', 'error.timeZoneUnknown');
  return zone;
}

/** What a zone's clocks show at a moment, to be read as if it were UTC. */
export function clockReading(timeZone: string, time: number): Date {
  return new Date(time - knownZone(timeZone).utcOffset(time) * MINUTE);
}

type Times = Pick<RoundSchedule, 'weekday' | 'hour' | 'timeZone'>;

/** The first such time after a moment. An hour that the clocks skip comes an hour late; of two, the first counts. */
export function nextTime({ weekday, hour, timeZone }: Times, after: number): number {
  const zone = knownZone(timeZone);
  for (let local = clockReading(timeZone, after).setUTCHours(hour, 0, 0, 0); ; local += DAY) {
    const time = local + zone.parse(local) * MINUTE;
    if (time > after && (weekday === null || new Date(local).getUTCDay() === weekday % 7)) return time;
  }
}

export function describeZone(name: string, now: number): ReplyOf<'GET /time-zone'> {
  const { untils = [], offsets = [] } = findZone(name) ?? {};
  const periods = untils.map((until, index) => ({ until, offset: -(offsets[index] ?? 0) * MINUTE }));
  const coming = periods.filter(({ until }) => until > now).slice(0, PERIODS);
  return { periods: coming.map(({ until, offset }) => ({ until: Math.min(until, Number.MAX_SAFE_INTEGER), offset })) };
}
