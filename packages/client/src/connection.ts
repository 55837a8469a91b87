import type { ErrorReply, ServerEvents, Topic } from '@spinneret/protocol';
import { PROTOCOL_VERSION } from '@spinneret/protocol/constants';
import { phrase } from '@spinneret/words';
import { io } from 'socket.io-client';
import { ApiError, type Fault, type ServerAddress } from './api.ts';
import { type GameNews, type GameSocket, LiveGame, PASSING_FAULTS } from './live-game.ts';
import type { LiveState } from './live-state.ts';
import { type KeyValueStorage, gamesWithPending } from './saved-game.ts';
import { fillNames } from './names.ts';
import { Store } from './store.ts';

export interface ConnectionState {
  readonly status: 'connecting' | 'online' | 'away';
  /** Set when the cause is more than a lost network. */
  readonly cause: Fault | null;
}

export interface ConnectionOptions extends ServerAddress {
  /** Keeps unacknowledged actions across a reload. */
  storage?: KeyValueStorage;
}

const RETRY_DELAY = 1000;
const BLOCKED = phrase('connection.socketBlocked');

/** One socket, shared by every game and topic that is followed. It reconnects by itself. */
export class Connection extends Store<ConnectionState> {
  private readonly socket: GameSocket;
  private readonly games = new Map<string, { live: LiveGame; holders: number }>();
  private readonly topics = new Map<Topic, Set<() => void>>();
  /** None is used twice, so late news of one game is never taken for another's. */
  private nextHandle = 0;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: ConnectionOptions) {
    super({ status: 'connecting', cause: null });
    this.socket = io(options.url, {
      auth: { protocol: PROTOCOL_VERSION, token: options.token },
      // With WebSocket alone, any node can take any connection.
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
    });
    // After a restart, the server lets those who are opening a page go ahead of the crowd.
    this.socket.io.on('reconnect_attempt', () => (this.socket.io.opts.query = { returning: 1 }));
    this.socket
      .on('connect', () => this.onConnect())
      .on('disconnect', (reason) => this.onLost(reason === 'io server disconnect'))
      .on('connect_error', (error) => this.onFailure(error))
      .on('entry', (handle, seq, action, at, ...shown) =>
        this.tell(handle, { kind: 'entry', seq, entry: { action, at, shown } }),
      )
      .on('progress', (handle, seq, status, progress) => this.tell(handle, { kind: 'progress', seq, status, progress }))
      .on('head', (handle, seq, status) => this.tell(handle, { kind: 'head', seq, status }))
      .on('watchers', (handle, watchers) => this.tell(handle, { kind: 'watchers', watchers }))
      .on('stale', (handle) => this.tell(handle, { kind: 'stale' }))
      .on('changed', (topic) => this.topics.get(topic)?.forEach((listener) => listener()));
  }

  /** Plays or watches a game. Pair each call with one `close()` of what it returns. */
  follow(gameId: string): LiveGame {
    const { storage, nameFor } = this.options;
    const followed = this.games.get(gameId) ?? {
      live: new LiveGame(gameId, this.nextHandle++, this.socket, storage, () => this.release(gameId), nameFor),
      holders: 0,
    };
    followed.holders++;
    followed.live.inBackground = false;
    this.games.set(gameId, followed);
    return followed.live;
  }

  /** Sends the stored actions of every game that is not being followed, and reports on each that is the player's own. */
  sendUnsent(onSent: (state: LiveState) => void): void {
    if (!this.socket.connected) return;
    for (const gameId of gamesWithPending(this.options.storage)) {
      if (this.games.has(gameId)) continue;
      const live = this.follow(gameId);
      live.inBackground = true;
      void live
        .until(({ synced, pending, error }) => (synced && pending === 0) || error)
        .then((state) => {
          live.close();
          if (state.synced && state.mine && live.inBackground) onSent(state);
        });
    }
  }

  /** Calls the listener when a race or a game's boards may have changed, until the returned function is called. */
  listen(topic: Topic, listener: () => void): () => void {
    const listeners = this.topics.get(topic) ?? new Set();
    this.topics.set(topic, listeners.add(listener));
    if (this.socket.connected) this.announce(topic, [listener]);
    return () => {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      this.topics.delete(topic);
      if (this.socket.connected) this.socket.emit('unsubscribe', topic, () => undefined);
    };
  }

  /** Hears of the moves in every race that is listened to, until the returned function is called. */
  onAdvance(listener: ServerEvents['advanced']): () => void {
    this.socket.on('advanced', listener);
    return () => void this.socket.off('advanced', listener);
  }

  /** The same for large races, each of which comes whole. */
  onStandings(listener: ServerEvents['standings']): () => void {
    const named: typeof listener = (topic, race) => (fillNames(race, this.options.nameFor), listener(topic, race));
    this.socket.on('standings', named);
    return () => void this.socket.off('standings', named);
  }

  /** Calls the listener each time that the socket connects, until the returned function is called. */
  onReturn(listener: () => void): () => void {
    this.socket.on('connect', listener);
    return () => void this.socket.off('connect', listener);
  }

  /** The same, each time that it is cut off by anything but this client. */
  onLoss(listener: () => void): () => void {
    const onDisconnect = (reason: string): unknown => reason === 'io client disconnect' || listener();
    this.socket.on('disconnect', onDisconnect);
    return () => void this.socket.off('disconnect', onDisconnect);
  }

  /** Connects afresh at once: after the cookie has changed, or when the network is known to be back. */
  reconnect(): void {
    this.socket.disconnect().connect();
  }

  close(): void {
    clearTimeout(this.retry);
    for (const { live } of this.games.values()) live.stop();
    this.games.clear();
    this.socket.disconnect();
  }

  private tell(handle: number, news: GameNews): void {
    for (const { live } of this.games.values()) if (live.handle === handle) live.hear(news);
  }

  private release(gameId: string): void {
    const followed = this.games.get(gameId);
    if (!followed || --followed.holders > 0) return;
    // Leaving the page must not strand the last moves.
    void followed.live
      .until((state) => state.pending === 0 || state.error)
      .then(() => {
        if (followed.holders > 0 || this.games.get(gameId) !== followed) return;
        this.games.delete(gameId);
        followed.live.stop();
      });
  }

  /** Changes made before the subscription took hold were missed, so the listeners are told to look. */
  private announce(topic: Topic, listeners: Iterable<() => void>): void {
    this.socket.emit('subscribe', topic, (reply) => {
      if ('error' in reply && PASSING_FAULTS.has((reply as ErrorReply).error.code)) {
        setTimeout(
          () => this.socket.connected && this.topics.has(topic) && this.announce(topic, listeners),
          RETRY_DELAY,
        );
        return;
      }
      for (const listener of listeners) if (this.topics.get(topic)?.has(listener)) listener();
    });
  }

  private onConnect(): void {
    this.failures = 0;
    this.update({ status: 'online', cause: null });
    for (const { live } of this.games.values()) live.resync();
    for (const [topic, listeners] of this.topics) this.announce(topic, listeners);
  }

  private onLost(mustRetry: boolean, cause = this.state.cause): void {
    this.update({ status: 'away', cause });
    for (const { live } of this.games.values()) live.onDisconnect();
    // socket.io gives up when it was the server that said no.
    if (mustRetry) this.retry = setTimeout(() => this.socket.connect(), RETRY_DELAY);
  }

  private onFailure(error: Error & { data?: ErrorReply['error'] }): void {
    if (!this.socket.active) {
      const refusal = new ApiError(error.data ?? { code: 'internal', message: error.message });
      return this.onLost(PASSING_FAULTS.has(refusal.code), refusal);
    }
    this.onLost(false);
    void this.diagnose();
  }

  /** Tells a blocked WebSocket from a lost network: twice in a row, HTTP works where the socket does not. */
  private async diagnose(): Promise<void> {
    const healthy = await fetch(new URL('/healthz', this.options.url)).then(
      (response) => response.ok,
      () => false,
    );
    this.failures = healthy ? this.failures + 1 : 0;
    if (!this.socket.connected) this.update({ cause: this.failures >= 2 ? BLOCKED : null });
  }
}
