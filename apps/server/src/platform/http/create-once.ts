import type { FastifyRequest } from 'fastify';
import { idFrom, randomId } from '../random.ts';

/** Stores something under the id that `create` is handed, and answers with it. A repeated request gets the same one. */
export type CreateOnce = <Reply>(
  create: (id: string) => Promise<string>,
  read: (id: string) => Promise<Reply>,
) => Promise<Reply>;

/**
 * With an `Idempotency-Key`, the id follows from the request, so the table's own key refuses a second row, on any node.
 * The token goes into it, so that a simple key does not give a guessable id.
 */
export function createOnceFor({ headers, url, body }: FastifyRequest, token: string | undefined): CreateOnce {
  return async (create, read) => {
    const key = token && headers['idempotency-key'];
    if (!key) return read(await create(randomId()));
    const id = idFrom(JSON.stringify([token, key, url, body]));
    // A repeat may fail sooner, such as at a limit that the first request reached.
    return create(id).then(read, (error: unknown) => read(id).catch(() => Promise.reject(error as Error)));
  };
}
