import { ApiError } from '@spinneret/client';
import { t } from '../../i18n/index.ts';
import { sentLate } from '../../platform/sent-late.svelte.ts';
import { api, connection, session } from '../../platform/session.svelte.ts';
import { toast } from '../../ui/toast.svelte.ts';
import { type DeviceGame, uploadStateOf } from './device-game.ts';
import { onSavedGameChange, readGame, readGames, removeDisposable, saveGame } from './saved-games.ts';

const RETRY_DELAY = 15_000;
const ANSWER_TIMEOUT = 60_000;
/** The answers that are about the game itself. Any other may pass, such as a lost cookie or an older server. */
const REFUSALS = ['invalid_input', 'illegal_action', 'too_large', 'forbidden'];

let queue = Promise.resolve();
let queued = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** What the server made of a game. Its key makes it safe to send again, and from two tabs at once. */
async function send({ key, record, beganAt, times, hints, difficulty }: DeviceGame): Promise<Partial<DeviceGame>> {
  try {
    const [body, signal] = [{ record, beganAt, times, hints, difficulty }, AbortSignal.timeout(ANSWER_TIMEOUT)];
    return { sentAs: (await api('PUT /offline-games/:key', { params: { key }, body, signal })).id };
  } catch (error) {
    if (!(error instanceof ApiError && REFUSALS.includes(error.code))) throw error;
    return { refusal: { code: error.code, message: error.message, key: error.key, values: error.values } };
  }
}

/** Sends the oldest first, so that the history has them in order. False if some must be tried again. */
async function sendAll(): Promise<boolean> {
  const waiting = (await readGames()).filter((game) => uploadStateOf(game) === 'waiting').reverse();
  if (waiting.length === 0) return true;
  await session.ensurePlayer(AbortSignal.timeout(ANSWER_TIMEOUT));
  const answers: Partial<DeviceGame>[] = [];
  for (const game of waiting) {
    try {
      const answer = await send(game);
      answers.push(answer);
      await saveGame({ ...game, ...answer });
    } catch (error) {
      // A fault that only this game meets must not hold up those behind it.
      if (!(error instanceof ApiError && error.code === 'internal')) break;
    }
  }
  if (answers.some(({ sentAs }) => sentAs)) sentLate.count++;
  if (answers.some(({ refusal }) => refusal)) toast(t('offline.refusedOne'));
  await removeDisposable();
  return answers.length === waiting.length;
}

function sendWaiting(): void {
  if (queued) return;
  queued = true;
  queue = queue.then(async () => {
    queued = false;
    clearTimeout(retry);
    if (!(await sendAll().catch(() => false))) retry = setTimeout(sendWaiting, RETRY_DELAY);
  });
}

let started = false;

/** From now on, ended games go up by themselves: at once, as each one ends, and when the connection returns. */
export function startUploads(): void {
  if (started) return;
  started = true;
  sendWaiting();
  connection.onReturn(sendWaiting);
  onSavedGameChange(async (key) => {
    const game = await readGame(key);
    if (game && uploadStateOf(game) === 'waiting') sendWaiting();
  });
}
