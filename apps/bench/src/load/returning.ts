import { type ChildProcess, fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createApi } from '@spinneret/client';
import { USUAL_LENGTH, recordOf } from './choices.ts';
import type { Share, Timings } from './crowd-process.ts';
import { type Pace, gather } from './crowds.ts';
import type { Stage } from './stage.ts';

/** Lets each of these players use their id as a token. */
export async function grantTokens({ query }: Stage, playerIds: string[]): Promise<void> {
  await query(
    `INSERT INTO tokens (id, hash, player_id, created_at)
     SELECT id, hash, id, now() FROM unnest($1::text[], $2::text[]) AS made (id, hash) ON CONFLICT DO NOTHING`,
    [playerIds, playerIds.map((id) => createHash('sha256').update(id).digest('base64url'))],
  );
}

/**
 * Stores a player for each id, with a game of the same id that is a copy of one of the models. A model was imported, so
 * its log is packed; a game in play has a row for each action.
 */
const COPY_GAMES = `
  WITH copies AS (
    SELECT * FROM unnest($1::text[], $2::text[]) AS made (id, model_id)
  ), new_players AS (
    INSERT INTO players (id, name, created_at) SELECT id, id, now() FROM copies
  ), new_games AS (
    INSERT INTO games
    SELECT copy.* FROM copies JOIN games AS model ON model.id = model_id,
      json_populate_record(model, json_build_object('id', copies.id, 'player_id', copies.id)) AS copy
  )
  INSERT INTO actions (game_id, seq, action, at)
  SELECT copies.id, taken.seq, action, began_at FROM copies JOIN games AS model ON model.id = model_id,
    jsonb_array_elements_text($3::jsonb -> model_id) WITH ORDINALITY AS taken (action, seq)`;

/** Few enough that a process's own collections are short. */
const PLAYERS_IN_A_PROCESS = 2500;

export interface Crowd {
  pids: number[];
  /** Throws if any player is refused or cut off. */
  play(pace: Pace): Promise<Timings>;
}

function ask<Answer>(child: ChildProcess, message: object): Promise<Answer> {
  return new Promise((resolve, reject) => {
    child.once('message', (answer) => resolve(answer as Answer));
    child.once('exit', () => reject(new Error('A process of the crowd failed.')));
    child.send(message);
  });
}

/**
 * A crowd that comes back to games at every stage, so that games end at a steady rate from the start.
 * Their past is copied within the database, which is far quicker than playing it.
 * From a cold start, the node is restarted first, and the crowd connects only as it begins to play.
 */
export async function returningPlayers(stage: Stage, count: number, { coldStart = false } = {}): Promise<Crowd> {
  const { url, query } = stage;
  const { token } = await createApi({ url })('POST /players', { body: {} });
  const api = createApi({ url, token });
  const models = await gather(USUAL_LENGTH, async (length) => {
    const record = recordOf(length);
    return { id: (await api('POST /imports', { body: { record } })).id, actions: record.actions };
  });
  const members = Array.from({ length: count }, (_, index) => ({
    id: idOf(index),
    model: (index * 77) % USUAL_LENGTH,
  }));
  const ids = members.map(({ id }) => id);
  const actionsByModel = JSON.stringify(Object.fromEntries(models.map(({ id, actions }) => [id, actions])));
  await query(COPY_GAMES, [ids, members.map(({ model }) => models[model]?.id), actionsByModel]);
  await grantTokens(stage, ids);
  await query('VACUUM ANALYZE');
  const logs = coldStart
    ? await Promise.all(models.map(({ id }) => api('GET /games/:id/log', { params: { id } })))
    : undefined;
  if (coldStart) await stage.restart();

  const processes = Math.ceil(count / PLAYERS_IN_A_PROCESS);
  const children = await gather(processes, async (place) => {
    const child = fork(new URL('crowd-process.ts', import.meta.url));
    stage.atEnd(() => child.kill());
    const own = members.slice((count * place) / processes, (count * (place + 1)) / processes);
    await ask(child, { url, members: own, logs: logs?.flatMap(({ log }) => log ?? []) } satisfies Share);
    return child;
  });
  return {
    pids: children.map(({ pid }) => pid ?? NaN),
    async play(pace) {
      const shares = await Promise.all(children.map((child) => ask<Timings>(child, pace)));
      const joined = (name: keyof Timings): number[] => shares.flatMap((share) => share[name]);
      return { delays: joined('delays'), lateness: joined('lateness'), returns: joined('returns') };
    },
  };
}

/** As long as a real one. */
function idOf(index: number): string {
  return String(index).padStart(16, '0');
}
