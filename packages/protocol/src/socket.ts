import type { Label } from '@spinneret/words';
import { z } from 'zod';
import { type ErrorReply, card, count, id, time } from './common.ts';
import type { Topic } from './constants.ts';
import { action, game, gameOrWithheld, progress, seenEntry, seenLog, seq, status } from './games.ts';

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
const subscriptions = {
  subscribe: { arguments: z.tuple([topic]), reply: done },
  unsubscribe: { arguments: z.tuple([topic]), reply: done },
};

/** What a client may send, in each protocol. Each event takes a callback last, which gets the reply or an error. */
export const clientEvents = {
  1: {
    follow: { arguments: z.tuple([id]), reply: snapshot.extend({ game: gameOrWithheld }) },
    unfollow: { arguments: z.tuple([id]), reply: done },
    act: { arguments: z.tuple([id, seq, action]), reply: seenEntry.omit({ action: true }).extend({ seq: count }) },
    ...subscriptions,
  },
  2: {
    /** Asks for a game as it stands, and for its news from now on. `unchanged` stands for a log that is held. */
    follow: {
      arguments: z.tuple([id, handle, held.nullish()]),
      reply: snapshot.extend({ game: gameOrWithheld, unchanged: z.literal(true).optional() }),
    },
    unfollow: { arguments: z.tuple([handle]), reply: done },
    /** Takes an action in a followed game. Once it is committed, it is answered with `at` and the cards shown. */
    act: { arguments: z.tuple([handle, seq, action]), reply: z.tuple([count], card) },
    ...subscriptions,
  },
};

const topicNews = {
  changed: z.tuple([topic]),
  /** The games of a race that have moved, for its subscribers. */
  advanced: z.tuple([topic, z.array(advance)]),
};

/** What the server sends, in each protocol. */
export const serverEvents = {
  1: {
    entry: z.tuple([id, count, seenEntry]),
    progress: z.tuple([id, count, status, progress]),
    head: z.tuple([id, count, status]),
    watchers: z.tuple([id, count]),
    stale: z.tuple([id]),
    ...topicNews,
  },
  2: {
    /** An action, for those who may see the table. */
    entry: z.tuple([handle, count, action, count], card),
    /** An action, for those who may not see the table. */
    progress: z.tuple([handle, count, status, progress]),
    /** The latest `seq`, sent now and then to catch a lost event. */
    head: z.tuple([handle, count, status]),
    watchers: z.tuple([handle, count]),
    /** The game changed outside its log, or so did who may see it: follow it again. */
    stale: z.tuple([handle]),
    ...topicNews,
  },
};

export type Protocol = keyof typeof clientEvents;
export type ClientEventName = keyof (typeof clientEvents)[Protocol];
type ClientEvent<Version extends Protocol, Name extends ClientEventName> = (typeof clientEvents)[Version][Name];
export type ArgumentsOf<Version extends Protocol, Name extends ClientEventName> = z.infer<
  ClientEvent<Version, Name>['arguments']
>;
export type AnswerOf<Version extends Protocol, Name extends ClientEventName> = z.infer<
  ClientEvent<Version, Name>['reply']
>;

export type ClientEvents<Version extends Protocol> = {
  [Name in ClientEventName]: (
    ...all: [
      ...Required<z.infer<ClientEvent<Version, Name>['arguments']>>,
      (reply: AnswerOf<Version, Name> | ErrorReply) => void,
    ]
  ) => void;
};

export type ServerEvents<Version extends Protocol> = {
  [Name in keyof (typeof serverEvents)[Protocol]]: (...all: z.infer<(typeof serverEvents)[Version][Name]>) => void;
};
