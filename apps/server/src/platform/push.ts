import { ECDH } from 'node:crypto';
import type { Logger } from 'pino';
import { type PushSubscription, type VapidKeys, generateRequestDetails } from 'web-push';
import { Failure } from './failure.ts';
import { SECOND } from './time.ts';

/** The origins of the push services of Chrome, Chromium, Firefox, Safari and Edge. Other browsers use Chrome's. */
const BROWSERS_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.(push\.apple|notify\.windows)\.com)$/;
const TIME_LIMIT = 10 * SECOND;
const AUTH_BYTES = 16;

/** `busy` is the service's word that it has not taken the push. After `failed`, it may have. */
type PushOutcome = 'sent' | 'gone' | 'busy' | 'failed';

interface Push {
  payload: string;
  /** How long the service may keep it for a device that is off. */
  lifetime: number;
  /** This site's address, by which a service knows the sender. */
  subject: string;
  keys: VapidKeys;
}

function isPublicKey(key: string): boolean {
  try {
    // It gives an empty key back as it is.
    return key !== '' && ECDH.convertKey(key, 'prime256v1', 'base64url', 'base64url') === key;
  } catch {
    return false;
  }
}

function outcomeOf(status: number): PushOutcome {
  if (status >= 200 && status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  return status === 429 || status === 503 ? 'busy' : 'failed';
}

/** Posts to push services, and to no other address that a client may name. */
export class PushSender {
  constructor(
    private readonly log: Logger,
    private readonly services = BROWSERS_SERVICES,
    private readonly timeLimit = TIME_LIMIT,
  ) {}

  /** Refuses a subscription that nothing could be sent to. */
  check({ endpoint, keys }: PushSubscription): void {
    const url = URL.parse(endpoint);
    if (!url || !this.services.test(url.origin) || !endpoint.startsWith(`${url.origin}/`)) {
      throw new Failure('invalid_input', 'error.pushServiceUnknown');
    }
    if (!isPublicKey(keys.p256dh) || Buffer.from(keys.auth, 'base64url').length !== AUTH_BYTES) {
      throw new Failure('invalid_input', 'error.pushKeysUnusable');
    }
  }

  /** The library's own sending has no limit on the whole time, and reads a reply of any length. This reads none. */
  async send(subscription: PushSubscription, { payload, lifetime, subject, keys }: Push): Promise<PushOutcome> {
    this.check(subscription);
    const options = { TTL: Math.ceil(lifetime / SECOND), urgency: 'high', vapidDetails: { subject, ...keys } } as const;
    const { endpoint, method, headers, body } = generateRequestDetails(subscription, payload, options);
    const signal = AbortSignal.timeout(this.timeLimit);
    const request = { method, headers, body: new Uint8Array(body), signal, redirect: 'manual' } as const;
    const response = await fetch(endpoint, request).catch(() => undefined);
    await response?.body?.cancel().catch(() => undefined);
    const outcome = response ? outcomeOf(response.status) : 'failed';
    // The rest of the address names a device.
    const about = { service: new URL(endpoint).host, status: response?.status ?? 'no answer' };
    if (outcome === 'failed') this.log.warn(about, 'A notification was not delivered');
    return outcome;
  }
}
