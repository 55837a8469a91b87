import { createHash } from 'node:crypto';
import { createApi } from '@spinneret/client';
import { USUAL_LENGTH, recordOf } from './choices.ts';
import { gather } from './crowds.ts';
import { Player } from './player.ts';
import type { Stage } from './stage.ts';

/** Lets each of these players use their id as a token. */
export async function grantTokens({ query }: Stage, playerIds: string[]): Promise<void> {
  await query(
    `INSERT INTO tokens (id, hash, player_id, created_at)
     SELECT id, hash, id, now() FROM unnest($1::text[], $2::text[]) AS made (id, hash) ON CONFLICT DO NOTHING`,
    [playerIds, playerIds.map((id) => createHash('sha256').update(id).digest('base64url'))],
  );
}

/** Stores a player for each id, with a game of the same id that is a copy of one of the models. */
const COPY_GAMES = `
  WITH copies AS (
    SELECT id, ($2::text[])[1 + place * 77 % cardinality($2::text[])] AS model_id
    FROM unnest($1::text[]) WITH ORDINALITY AS made (id, place)
  ), new_players AS (
    INSERT INTO players (id, name, created_at) SELECT id, id, now() FROM copies
  ), new_games AS (
    INSERT INTO games
    SELECT copy.* FROM copies JOIN games AS model ON model.id = model_id,
      json_populate_record(model, json_build_object('id', copies.id, 'player_id', copies.id)) AS copy
  )
  INSERT INTO actions (game_id, seq, action, at)
  SELECT copies.id, seq, action, at FROM copies JOIN actions ON game_id = model_id`;

/**
 * A crowd that comes back to games at every stage, so that games end at a steady rate from the start.
 * Their past is copied within the database, which is far quicker than playing it.
 */
export async function returningPlayers(stage: Stage, count: number): Promise<Player[]> {
  const { url, query } = stage;
  const { token } = await createApi({ url })('POST /players', { body: {} });
  const api = createApi({ url, token });
  const models = await gather(USUAL_LENGTH, (length) => api('POST /imports', { body: { record: recordOf(length) } }));
  const ids = Array.from({ length: count }, (_, index) => idOf(index));
  await query(COPY_GAMES, [ids, models.map(({ id }) => id)]);
  await grantTokens(stage, ids);
  await query('VACUUM ANALYZE');
  return gather(count, (index) => stage.admit(Player.resume({ url, token: idOf(index) }, idOf(index))));
}

/** As long as a real one. */
function idOf(index: number): string {
  return String(index).padStart(16, '0');
}
