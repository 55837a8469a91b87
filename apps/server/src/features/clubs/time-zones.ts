// The rules come from a package, since those built into Node, or an old browser, are never brought up to date.
import type { ReplyOf } from '@spinneret/protocol';
import moment from 'moment-timezone';
import { Failure } from '../../platform/failure.ts';
import { MINUTE } from '../../platform/time.ts';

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

export function describeZone(name: string, now: number): ReplyOf<'GET /time-zone'> {
  const { untils = [], offsets = [] } = findZone(name) ?? {};
  const periods = untils.map((until, index) => ({ until, offset: -(offsets[index] ?? 0) * MINUTE }));
  const coming = periods.filter(({ until }) => until > now).slice(0, PERIODS);
  return { periods: coming.map(({ until, offset }) => ({ until: Math.min(until, Number.MAX_SAFE_INTEGER), offset })) };
}
