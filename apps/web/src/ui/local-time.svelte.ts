// Times to come, on the reader's clock. The zone's rules are the server's, since an old device has old ones.
import type { ReplyOf } from '@spinneret/protocol';
import { formatDate } from '../i18n/index.ts';
import { api } from '../platform/session.svelte.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
// A browser that does not know its zone may give none.
const DEVICE_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone || '';

let periods = $state.raw<ReplyOf<'GET /time-zone'>['periods']>();
let asking: Promise<unknown> | undefined;

/** The first use fetches them. Until they come, the device's own rules serve. */
function rules(): typeof periods {
  asking ??= api('GET /time-zone', { query: { name: DEVICE_ZONE } }).then(
    (zone) => (periods = zone.periods),
    () => (asking = undefined),
  );
  return periods;
}

function deviceOffset(time: number): number {
  return -new Date(time).getTimezoneOffset() * MINUTE;
}

function offsetAt(time: number): number {
  return rules()?.find(({ until }) => time < until)?.offset ?? deviceOffset(time);
}

/** These zones' names have the sign reversed. */
function fixedZone(offset: number): string {
  // eslint-disable-next-line words/no-stray-text -- It is a zone's id.
  return `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(Math.round(offset / HOUR))}`;
}

/** The device's zone, or a fixed offset if the server does not know it. */
export function localZone(): string {
  return rules()?.length === 0 ? fixedZone(deviceOffset(Date.now())) : DEVICE_ZONE;
}

/** The same, once the server has said whether it knows it. */
export async function serverZone(): Promise<string> {
  rules();
  await asking;
  return localZone();
}

/** "Fri 8 Mar, 18:00", or "Fri 8 Mar, 18:00 CET". */
export function describeTime(time: number, timeZoneName?: 'short'): string {
  const timeZone = offsetAt(time) === deviceOffset(time) ? undefined : fixedZone(offsetAt(time));
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  return formatDate(time, { ...day, hour: 'numeric', minute: '2-digit', timeZone, timeZoneName });
}

/** As a `datetime-local` field has it. */
export function toField(time: number): string {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is never changed.
  return new Date(time + offsetAt(time)).toISOString().slice(0, 16);
}

export function fromField(typed: string): number {
  const reading = Date.parse(`${typed}Z`);
  return reading - offsetAt(reading - offsetAt(reading));
}
