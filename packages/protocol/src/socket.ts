import type { Label } from '@spinneret/words';
import { z } from 'zod';
import { type ErrorReply, card, count, id, time } from './common.ts';
import type { Topic } from './constants.ts';
import { action, game, gameOrWithheld, progress, seenLog, seq, status } from './games.ts';
import { race } from './races.ts';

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

/** What a socket calls a game that it follows. The client chooses it, so no news can come before it is known. */
const handle = count;

/** Where a log that the client already holds ends: its length, and its last entry's `at` or 0. */
const held = z.object({ seq: count, at: count });
export type HeldLog = z.infer<typeof held>;

const done = z.object({});

/** What a client may send. Each event takes a callback last, which gets the reply or an error. */
export const clientEvents = {
  /** Asks for a game as it stands, and for its news from now on. `unchanged` stands for a log that is held. */
  follow: {
    arguments: z.tuple([id, handle, held.nullish()]),
    reply: snapshot.extend({ game: gameOrWithheld, unchanged: z.literal(true).optional() }),
  },
  unfollow: { arguments: z.tuple([handle]), reply: done },
  /** Takes an action in a followed game. Once it is committed, it is answered with `at` and the cards shown. */
  act: { arguments: z.tuple([handle, seq, action]), reply: z.tuple([count], card) },
  subscribe: { arguments: z.tuple([topic]), reply: done },
  unsubscribe: { arguments: z.tuple([topic]), reply: done },
};

/** What the server sends. */
export const serverEvents = {
  /** An action, for those who may see the table. */
  entry: z.tuple([handle, count, action, count], card),
  /** An action, for those who may not see the table. */
  progress: z.tuple([handle, count, status, progress]),
  /** The latest `seq`, sent now and then to catch a lost event. */
  head: z.tuple([handle, count, status]),
  watchers: z.tuple([handle, count]),
  /** The game changed outside its log, or so did who may see it: follow it again. */
  stale: z.tuple([handle]),
  changed: z.tuple([topic]),
  /** The games of a race that have moved, for its subscribers. */
  advanced: z.tuple([topic, z.array(advance)]),
  /** In place of that, a large race as this subscriber sees it, with only the leaders in `players`. */
  standings: z.tuple([topic, race]),
};

export type ClientEventName = keyof typeof clientEvents;
export type ArgumentsOf<Name extends ClientEventName> = z.infer<(typeof clientEvents)[Name]['arguments']>;
export type AnswerOf<Name extends ClientEventName> = z.infer<(typeof clientEvents)[Name]['reply']>;

export type ClientEvents = {
  [Name in ClientEventName]: (
    ...all: [...Required<ArgumentsOf<Name>>, (reply: AnswerOf<Name> | ErrorReply) => void]
  ) => void;
};

export type ServerEvents = {
  [Name in keyof typeof serverEvents]: (...all: z.infer<(typeof serverEvents)[Name]>) => void;
};
