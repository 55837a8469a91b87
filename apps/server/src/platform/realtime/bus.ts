import { EventEmitter } from 'node:events';
import { randomId } from '../random.ts';

/** Carries text to every node, the sender included. It may lose some, and never makes the sender wait. */
export interface Channel {
  send(message: string): void;
  listen(listener: (message: string) => void): void;
}

/** Typed events, whose arguments must survive JSON. With no channel, this node is the only one. */
export class Bus<Events extends Record<keyof Events, unknown[]>> {
  readonly nodeId = randomId();
  private readonly listeners = new EventEmitter();

  constructor(private readonly channel?: Channel) {
    channel?.listen((message) => {
      const [nodeId, name, ...given] = JSON.parse(message) as [string, string, ...unknown[]];
      if (nodeId !== this.nodeId) this.listeners.emit(name, ...given);
    });
  }

  on<Name extends keyof Events & string>(name: Name, listener: (...given: Events[Name]) => void): void {
    this.listeners.on(name, listener as (...given: unknown[]) => void);
  }

  /** Tells this node alone. */
  emit<Name extends keyof Events & string>(name: Name, ...given: Events[Name]): void {
    this.listeners.emit(name, ...given);
  }

  /** Tells this node before it returns, and the others soon after. */
  publish<Name extends keyof Events & string>(name: Name, ...given: Events[Name]): void {
    this.channel?.send(JSON.stringify([this.nodeId, name, ...given]));
    this.emit(name, ...given);
  }
}
