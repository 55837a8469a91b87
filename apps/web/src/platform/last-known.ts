import { type Api, reviveStoredReply } from '@spinneret/client';
import type { ReplyOf } from '@spinneret/protocol';
import { isRefused, isUnreachable } from './refused.ts';
import { readStored, writeStored } from './storage.ts';

const KEY = 'last-known:1';
/** Answers that pages only show. Nothing that a decision rests on is recalled. */
const KEPT = /^GET \/(me$|me\/challenges|calendar|dailies|leaderboards|players|races|ratings)/;
const CHANGES_PLAYER = /^(POST \/(players|codes\/use)|DELETE \/me)$/;
const MOST_CHARACTERS = 200_000;

interface Known {
  request: string;
  at: number;
  reply: object;
}

/** The latest answers first, all given to one player. Null is a visitor, and undefined is not known yet. */
interface Memory {
  playerId?: string | null;
  answers: Known[];
}

function readMemory(): Memory {
  const { playerId, answers } = Object(readStored(KEY, reviveStoredReply)) as Partial<Memory>;
  return { playerId, answers: Array.isArray(answers) ? answers : [] };
}

function note({ playerId, answers }: Memory, request: string, reply: object | undefined): void {
  // A race under way is out of date at once, and its table is kept with its game.
  const lasting = reply && !('status' in reply && ['countdown', 'running'].includes(String(reply.status)));
  const others = answers.filter((known) => known.request !== request);
  let room = MOST_CHARACTERS;
  const latest = lasting ? [{ request, at: Date.now(), reply }, ...others] : others;
  writeStored(KEY, { playerId, answers: latest.filter((known) => (room -= JSON.stringify(known).length) > 0) });
}

type Call = (name: string, parts?: { params?: object; query?: object }) => Promise<object>;

function requestOf(...[name, { params = {}, query = {} } = {}]: Parameters<Call>): string {
  return JSON.stringify([name, params, query]);
}

/** Keeps the answers that can be shown again with no connection, and drops them all when the player changes. */
export function remembering(api: Api): Api {
  const call: Call = async (name, parts) => {
    const ask = (): Promise<object> => (api as Call)(name, parts);
    // Even with its answer lost, the change may have been made.
    if (CHANGES_PLAYER.test(name)) return ask().finally(() => writeStored(KEY, null));
    if (!KEPT.test(name)) return ask();
    const asker = readMemory().playerId;
    const request = requestOf(name, parts);
    const reply = await ask().catch((error: unknown) => {
      if (isRefused(error)) note(readMemory(), request, undefined);
      throw error;
    });
    const memory = readMemory();
    const playerId = name === 'GET /me' ? ((reply as ReplyOf<'GET /me'>).me?.id ?? null) : asker;
    if (memory.playerId === playerId) note(memory, request, reply);
    else if (name === 'GET /me' && memory.playerId === asker) note({ playerId, answers: [] }, request, reply);
    return reply;
  };
  return call as Api;
}

/** How many answers have been recalled in this page, and when the server gave the last of them. */
export const recalled = { count: 0, at: 0 };

/** Gives the last known answer when the server cannot be reached, or when `silence` settles before it answers. */
export function recalling(api: Api, silence: () => Promise<void>): Api {
  const call: Call = (name, parts) => {
    const asking = (api as Call)(name, parts);
    if (!KEPT.test(name)) return asking;
    const failed = (error: unknown): undefined => {
      if (!isUnreachable(error)) throw error;
    };
    return Promise.race([asking.catch(failed), silence()]).then((answer) => {
      if (answer) return answer;
      const known = readMemory().answers.find(({ request }) => request === requestOf(name, parts));
      if (!known) return asking;
      const { at, reply } = known;
      Object.assign(recalled, { count: recalled.count + 1, at });
      // Pages set their clocks by it.
      return 'now' in reply ? { ...reply, now: Number(reply.now) + Date.now() - at } : reply;
    });
  };
  return call as Api;
}
