import { type Move, formatAction, isObject, parseAction, unwrap } from '@spinneret/engine';
import type { PuzzleReply } from '@spinneret/protocol';
import { isRefused } from '../../platform/refused.ts';
import { api, session } from '../../platform/session.svelte.ts';
import { readStored, writeStored } from '../../platform/storage.ts';
import { noteRating } from './on-device.ts';
import type { Answer, Posed } from './posed.ts';

const UNSENT = 'unsent-puzzles';
/** How long the server has to answer. */
export const PATIENCE = 8000;

/** The first tries that the server has not acknowledged, by puzzle. They outlast the page. */
function unsent(): Record<string, string[]> {
  const stored = readStored(UNSENT);
  return isObject(stored) ? (stored as Record<string, string[]>) : {};
}

function forget(id: string): void {
  writeStored(UNSENT, { ...unsent(), [id]: undefined });
}

async function send(id: string, actions: string[], signal = AbortSignal.timeout(PATIENCE)): Promise<Answer> {
  try {
    const request = { params: { id }, body: { actions }, signal };
    const { solution, rating } = await session.asPlayer(() => api('POST /puzzles/:id/attempts', request), signal);
    forget(id);
    noteRating(rating);
    return { solution: solution.map((action) => unwrap(parseAction(action)) as Move), rating };
  } catch (error) {
    if (isRefused(error)) forget(id);
    throw error;
  }
}

async function sendUnsent(signal?: AbortSignal): Promise<void> {
  for (const [id, actions] of Object.entries(unsent())) {
    await send(id, actions, signal).catch((error: unknown) => {
      if (!isRefused(error)) throw error;
    });
  }
}

function pose({ id, solved, ...puzzle }: PuzzleReply): Posed {
  let first: string[] | undefined;
  noteRating(puzzle.playerRating);
  return {
    ...puzzle,
    tried: solved !== null,
    answer(actions) {
      first ??= unsent()[id] ?? actions.map(formatAction);
      writeStored(UNSENT, { ...unsent(), [id]: first });
      return send(id, first);
    },
  };
}

export async function nextRated(signal: AbortSignal): Promise<Posed> {
  await sendUnsent(signal);
  return pose(await session.asPlayer(() => api('POST /puzzles/next', { body: {}, signal }), signal));
}

export async function dailyPuzzle(date: string): Promise<Posed> {
  // Its link is made from the address that this learns.
  await session.load();
  await sendUnsent();
  return pose(await api('GET /puzzles/daily/:date', { params: { date } }));
}
