import type { Label } from '@spinneret/words';
import { z } from 'zod';
import { type ErrorReply, count, id, time } from './common.ts';
import type { Topic } from './constants.ts';
import { action, game, progress, seenEntry, seenLog, seq, status } from './games.ts';

export const handshake = z.object({ protocol: z.int().min(1), token: z.string().max(200).optional() });
export type Handshake = z.infer<typeof handshake>;

const topic = z.custom<Topic>((text) => typeof text === 'string' && /^(race|club|boards):[\w-]{1,64}$/.test(text), {
  error: 'request.topic' satisfies Label,
});

const snapshot = z.object({
  game,
  log: seenLog.nullable(),
  mine: z.boolean(),
  watchers: count,
  now: time,
});
export type Snapshot = z.infer<typeof snapshot>;

const advance = z.object({ gameId: id, seq: count, progress });
export type Advance = z.infer<typeof advance>;

/** What a client may send. Each event takes a callback last, which gets the reply or an error. */
export const clientEvents = {
  /** Asks for a game as it stands, and for its news from now on. */
  follow: { arguments: z.tuple([id]), reply: snapshot },
  unfollow: { arguments: z.tuple([id]), reply: z.object({}) },
  /** Takes an action in a followed game. It is answered once it is committed. */
  act: { arguments: z.tuple([id, seq, action]), reply: seenEntry.omit({ action: true }).extend({ seq: count }) },
  subscribe: { arguments: z.tuple([topic]), reply: z.object({}) },
  unsubscribe: { arguments: z.tuple([topic]), reply: z.object({}) },
};

/** What the server sends. */
export const serverEvents = {
  /** An action, for those who may see the table. */
  entry: z.tuple([id, count, seenEntry]),
  /** The same moment, for those who may not. */
  progress: z.tuple([id, count, status, progress]),
  /** The latest `seq`, sent now and then to catch a lost event. */
  head: z.tuple([id, count, status]),
  watchers: z.tuple([id, count]),
  /** The game changed outside its log, or so did who may see it: follow it again. */
  stale: z.tuple([id]),
  changed: z.tuple([topic]),
  /** The games of a race that have moved, for its subscribers. */
  advanced: z.tuple([topic, z.array(advance)]),
};

export type ClientEventName = keyof typeof clientEvents;
export type ArgumentsOf<Name extends ClientEventName> = z.infer<(typeof clientEvents)[Name]['arguments']>;
export type AnswerOf<Name extends ClientEventName> = z.infer<(typeof clientEvents)[Name]['reply']>;

export type ClientEvents = {
  [Name in ClientEventName]: (...all: [...ArgumentsOf<Name>, (reply: AnswerOf<Name> | ErrorReply) => void]) => void;
};

export type ServerEvents = {
  [Name in keyof typeof serverEvents]: (...all: z.infer<(typeof serverEvents)[Name]>) => void;
};
