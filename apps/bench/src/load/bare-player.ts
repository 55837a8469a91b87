import { type ServerAddress, createApi } from '@spinneret/client';
import { type Game, type SeenLog, applySeen, formatAction, startGame, unwrap } from '@spinneret/engine';
import { type AnswerOf, type ArgumentsOf, type ClientEventName, PROTOCOL_VERSION } from '@spinneret/protocol';
import { WebSocket } from 'ws';
import { USUAL_LENGTH, VARIANT, chooseAction } from './choices.ts';

/** A game, and the time of its last action. */
export interface Table {
  game: Game;
  at: number;
}

export function tableAfter({ opening, entries }: SeenLog): Table {
  const game = entries.reduce((sofar, entry) => unwrap(applySeen(sofar, entry)), startGame(VARIANT, opening));
  return { game, at: entries.at(-1)?.at ?? 0 };
}

/**
 * Sends the server what `packages/client` does, frame for frame, but predicts nothing and keeps no log. Thousands of
 * real clients on the server's own cores would be what is measured. Any refusal or lost socket ends the run.
 */
export class BarePlayer {
  private socket: WebSocket | undefined;
  private readonly awaited = new Map<number, (reply: unknown) => void>();
  private nextCallback = 0;
  private handle = 0;

  /** With a table, it is a client that has been cut off, and not a page that is being opened. */
  constructor(
    private readonly address: ServerAddress,
    private gameId = '',
    private table?: Table,
  ) {}

  async join(): Promise<void> {
    await this.connect();
    await this.follow();
  }

  async connect(headers?: Record<string, string>, onEvent?: (frame: string) => void): Promise<void> {
    const { url, token } = this.address;
    const query = `${this.table ? 'returning=1&' : ''}EIO=4&transport=websocket`;
    const socket = (this.socket = new WebSocket(`${url}/socket.io/?${query}`, { headers }));
    socket.on('close', () => {
      throw new Error('A player was cut off.');
    });
    await new Promise<void>((resolve) => {
      socket.on('message', (data: Buffer) => {
        const frame = data.toString();
        if (frame.startsWith('43')) this.onAnswer(frame);
        else if (frame.startsWith('42')) onEvent?.(frame.slice(2));
        else if (frame === '2') socket.send('3');
        else if (frame.startsWith('0')) socket.send(`40${JSON.stringify({ protocol: PROTOCOL_VERSION, token })}`);
        else if (frame.startsWith('40')) resolve();
        else if (frame.startsWith('44')) throw new Error(`A player was not let in: ${frame}`);
      });
    });
  }

  get playing(): boolean {
    return this.table?.game.status === 'playing';
  }

  leave(): void {
    this.socket?.removeAllListeners('close').terminate();
  }

  /** Takes the next action of a usual game, whose last is to resign, and waits for its acknowledgement. */
  async takeTurn(): Promise<void> {
    if (!this.table) throw new Error('A player cannot see their own game.');
    const { game } = this.table;
    const action = game.seq + 1 < USUAL_LENGTH ? formatAction(chooseAction(game)) : 'resign';
    const [at, ...shown] = await this.ask('act', this.handle, game.seq + 1, action);
    this.table = { game: unwrap(applySeen(game, { action, at, shown })), at };
  }

  async replaceEndedGame(): Promise<void> {
    if (this.playing) return;
    const body = { variant: VARIANT.id, winnable: false };
    const [{ id }] = await Promise.all([createApi(this.address)('POST /games', { body }), this.follow()]);
    [this.gameId, this.table] = [id, undefined];
    await Promise.all([this.ask('unfollow', this.handle++), this.follow()]);
  }

  async follow(gameId = this.gameId): Promise<void> {
    this.gameId = gameId;
    const held = this.table ? { seq: this.table.game.seq, at: this.table.at } : null;
    const { log } = await this.ask('follow', this.gameId, this.handle, held);
    if (log) this.table = tableAfter(log);
  }

  ask<Name extends ClientEventName>(name: Name, ...given: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    this.socket?.send(`42${this.nextCallback}${JSON.stringify([name, ...given])}`);
    return new Promise((resolve) => this.awaited.set(this.nextCallback++, resolve as (reply: unknown) => void));
  }

  private onAnswer(frame: string): void {
    const start = frame.indexOf('[');
    const callback = Number(frame.slice(2, start));
    const [reply] = JSON.parse(frame.slice(start)) as [object];
    if ('error' in reply) throw new Error(`The server refused a player: ${frame}`);
    this.awaited.get(callback)?.(reply);
    this.awaited.delete(callback);
  }
}
