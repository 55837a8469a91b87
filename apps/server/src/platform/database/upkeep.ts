import type { Pool } from 'pg';

/** The tables that autovacuum would visit, by about its own rule. */
const WORN_TABLES = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables
  WHERE greatest(n_dead_tup, n_ins_since_vacuum, n_mod_since_analyze) > 50 + n_live_tup / 10`;

/**
 * The embedded database has none of a server's background processes. Without this its tables keep every old row, its
 * planner learns nothing, and its write-ahead log grows until it is stopped.
 */
export async function tendEmbedded(pool: Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(WORN_TABLES);
  // A table at a time, so that moves can pass in between.
  for (const { name } of rows) await pool.query(`VACUUM (ANALYZE) ${name}`);
  await pool.query('CHECKPOINT');
}
