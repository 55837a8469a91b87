import { parseAction } from '@spinneret/engine';
import { type AnswerOf, type ArgumentsOf, type ClientEventName, clientEvents } from '@spinneret/protocol';
import { z } from 'zod';
import { Failure, checked, failureOf, valid } from '../../platform/failure.ts';
import { noIdentity } from '../../platform/http/identity.ts';
import { MAX_MESSAGE_BYTES } from '../../platform/limits.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Referee } from '../games/referee.ts';
import { type Followers, followOf } from './followers.ts';
import { type Client, playerOf } from './io.ts';
import type { Topics } from './topics.ts';

export interface EventParts extends Pick<Platform, 'limits' | 'log' | 'metrics'> {
  followers: Followers;
  topics: Topics;
  referee: Referee;
}

type Handlers = {
  [Name in ClientEventName]: (client: Client, given: ArgumentsOf<Name>) => Promise<AnswerOf<Name>> | AnswerOf<Name>;
};

const SCHEMAS = new Map<unknown, z.ZodType<unknown[]>>(
  Object.entries(clientEvents).map(([name, event]) => [name, z.compile(event.arguments)]),
);

const isOversized = (item: unknown): boolean => typeof item === 'string' && item.length > MAX_MESSAGE_BYTES;

function createHandlers({ followers, topics, referee }: EventParts): Handlers {
  return {
    follow: (client, [gameId, handle, held]) => followers.follow(client, gameId, handle, held),
    unfollow: (client, [handle]) => (followers.unfollow(client, handle), {}),
    subscribe: (client, [topic]) => topics.subscribe(client, topic).then(() => ({})),
    unsubscribe: (client, [topic]) => (topics.unsubscribe(client, topic), {}),
    async act(client, [handle, seq, text]) {
      const playerId = playerOf(client);
      const sender = followOf(client, handle);
      if (!playerId) throw noIdentity();
      if (!sender) throw new Failure('out_of_step', 'error.followFirst');
      const { gameId } = sender;
      await followers.payForAction(client.data.address, playerId, gameId);
      const { at, shown } = await referee.act({ playerId, gameId, seq, action: valid(parseAction(text)), sender });
      return [at, ...shown];
    },
  };
}

/** Answers what sockets send. */
export class Events {
  /** Once set, everything is refused. */
  stopping = false;
  private readonly handlers: Handlers;

  constructor(private readonly parts: EventParts) {
    this.handlers = createHandlers(parts);
  }

  /** Gives the reply or the refusal, and never throws. */
  async answer(client: Client, name: unknown, given: unknown[]): Promise<unknown> {
    const { limits, log, metrics } = this.parts;
    try {
      if (this.stopping) throw new Failure('unavailable', 'error.restarting');
      if (given.some(isOversized)) {
        throw new Failure('too_large', 'error.messageTooLarge', { kilobytes: MAX_MESSAGE_BYTES / 1024 });
      }
      // Actions have limits of their own.
      if (name !== 'act') await limits.spend('events', client.id);
      const schema = SCHEMAS.get(name);
      if (!schema) throw new Failure('invalid_input', 'error.noSuchEvent');
      const handler = this.handlers[name as ClientEventName] as (client: Client, given: unknown) => unknown;
      return await handler(client, checked(schema, given, name as string));
    } catch (error) {
      const failure = failureOf(error, log);
      metrics.refused(failure.code);
      // Refusing is work too.
      await limits.spend('refusals', client.id).catch(() => client.conn.close(true));
      return failure.toReply();
    }
  }
}
