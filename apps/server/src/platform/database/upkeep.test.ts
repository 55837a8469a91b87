import { expect, it, onTestFinished } from 'vitest';
import { createTestDatabase } from '../../testing/database.ts';
import { openPool } from './pool.ts';
import { tendEmbedded } from './upkeep.ts';

it('frees the old rows of the embedded database, measures its tables and checkpoints its log', async () => {
  const { environment, remove } = await createTestDatabase('');
  const opened = await openPool(environment);
  onTestFinished(() => opened.close().then(remove));
  const { pool } = opened;
  await pool.query('CREATE TABLE "Worn" AS SELECT generate_series(1, 1000) AS number');
  await pool.query('UPDATE "Worn" SET number = -number');
  await pool.query('SELECT pg_stat_force_next_flush()');
  const { rows } = await pool.query('SELECT pg_current_wal_lsn() AS written');
  const state = `
    SELECT n_dead_tup::int AS dead, last_analyze IS NOT NULL AS measured, redo_lsn >= $1 AS checkpointed
    FROM pg_stat_user_tables, pg_control_checkpoint() WHERE relname = 'Worn'`;
  const read = async () => (await pool.query(state, [rows[0].written])).rows;

  expect(await read()).toEqual([{ dead: 1000, measured: false, checkpointed: false }]);
  await tendEmbedded(pool);
  expect(await read()).toEqual([{ dead: 0, measured: true, checkpointed: true }]);
});
