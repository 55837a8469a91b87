import { type Api, ApiError, Connection, type KeyValueStorage, type ServerAddress, createApi } from '@spinneret/client';
import type { Me } from '@spinneret/protocol';
import { SOURCE_TAG } from '@spinneret/words';
import { untrack } from 'svelte';
import { language, t } from '../i18n/index.ts';
import { failedKeys } from './failed-keys.ts';
import { recalling, remembering } from './last-known.ts';
import { lostPlayer } from './lost-player.svelte.ts';
import { onStoredElsewhere, readStored, writeStored } from './storage.ts';

function availableStorage(): KeyValueStorage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

const server: ServerAddress = { url: location.origin, nameFor: (nameless) => t(`nameless.${nameless}`) };

export const connection = new Connection({ ...server, storage: availableStorage() });

/** How long a page waits before it shows what it last knew, unless the socket says that the server is there. */
const PATIENCE = 1500;

function silence(): Promise<void> {
  return new Promise((resolve) => setTimeout(() => connection.state.status === 'online' || resolve(), PATIENCE));
}

const askServer = remembering(createApi(server, failedKeys));
export const api = recalling(askServer, silence);

addEventListener('online', () => connection.state.status === 'online' || connection.reconnect());

/** The server's word that this is a visitor holds for so long, unless another tab has noted a player. */
const FRESH = 1000;

class Session {
  /** Null for a visitor who has only looked around, and until the server has answered. */
  me = $state.raw<Me | null>(null);
  #publicUrl = $state(location.origin);
  #known: Promise<Me | null> | undefined;
  #registering: Promise<Me> | undefined;
  #confirmedAt = -Infinity;

  /** Asks the server who this is. With no connection, it gives who it was. */
  refresh(): Promise<Me | null> {
    return this.#ask(api);
  }

  /** The same, but only the server's own word will do. */
  async confirm(signal?: AbortSignal): Promise<Me | null> {
    const me = await this.#ask(askServer, signal);
    this.#confirmedAt = performance.now();
    return me;
  }

  async #ask(through: Api, signal?: AbortSignal): Promise<Me | null> {
    const before = readStored('player');
    const { me, publicUrl } = await through('GET /me', { signal });
    // A player who deletes themselves here has been forgotten by now.
    if (!me && before !== null && readStored('player') === before) lostPlayer.raise();
    this.#publicUrl = publicUrl ?? location.origin;
    this.#known = Promise.resolve(me);
    writeStored('player', me?.id ?? null);
    return (this.me = me);
  }

  /** Who this is, asking only the first time. */
  async load(): Promise<Me | null> {
    this.#known ??= this.refresh().catch((error: unknown) => {
      this.#known = undefined;
      throw error;
    });
    await this.#known;
    return this.me;
  }

  /** Makes this visitor a player, unless they are one. Call it before any route that needs an identity. */
  ensurePlayer(signal?: AbortSignal): Promise<Me> {
    return (this.#registering ??= this.#register(signal).finally(() => (this.#registering = undefined)));
  }

  /** Makes a request that needs an identity. For someone who is known, it spares the round trip of `ensurePlayer`. */
  async asPlayer<Reply>(ask: () => Promise<Reply>, signal?: AbortSignal): Promise<Reply> {
    try {
      if (this.#isPlayer()) return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'no_identity')) throw error;
    }
    await this.ensurePlayer(signal);
    return ask();
  }

  /** A full address, for another device. */
  address(path: string): string {
    return this.#publicUrl.replace(/\/$/, '') + path;
  }

  /** A link to share. Its preview is in the sender's language, and the page in that of whoever opens it. */
  link(path: string): string {
    const address = this.address(path);
    return language === SOURCE_TAG ? address : `${address}${path.includes('?') ? '&' : '?'}preview=${language}`;
  }

  /** Untracked, or an effect that makes a request would make it again at each word of the player. */
  #isPlayer(): boolean {
    return untrack(() => this.me !== null);
  }

  async #register(signal?: AbortSignal): Promise<Me> {
    const isVisitor =
      !this.#isPlayer() && readStored('player') === null && performance.now() - this.#confirmedAt < FRESH;
    // Another tab may have made the player, or ended it, since this one asked.
    const known = isVisitor ? null : await this.confirm(signal);
    if (known) return known;
    // If the answer is lost, the player may have been made all the same.
    this.#confirmedAt = -Infinity;
    await api('POST /players', { body: { language }, signal });
    connection.reconnect();
    const me = await this.confirm(signal);
    if (!me) throw new Error(t('connection.needsCookie'));
    return me;
  }
}

export const session = new Session();

// A socket is known by the cookie that it had when it connected, and another tab may change that cookie.
onStoredElsewhere('player', () => {
  connection.reconnect();
  session.confirm().catch(() => undefined);
});

// A cookie may have gone since the last visit, and signing a browser out cuts its socket.
let wasAway = false;
connection.subscribe(({ status }) => {
  if (status === 'online' && readStored('player') !== null) {
    (wasAway ? session.refresh() : session.load()).catch(() => undefined);
  }
  wasAway = status === 'away';
});
