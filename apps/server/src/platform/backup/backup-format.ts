// A backup is gzipped JSON Lines: a header, batches of rows, and a footer. It names tables and columns as the
// header's migrations left them, so a later release can rebuild that schema, load the rows and migrate on.
import { z } from 'zod';

export const FORMAT = 'spinneret-backup';
export const VERSION = 1;

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  takenAt: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});

export const batch = z.object({ table: z.string(), rows: z.array(z.unknown()) });

/** Rows for each table. */
const counts = z.record(z.string(), z.int());
export type Counts = z.infer<typeof counts>;

export const footer = z.object({
  counts,
  /** The SHA-256 of the batches' lines, without their line ends. It guards a copy that has been unpacked. */
  checksum: z.string(),
  sequences: z.record(z.string(), z.string().regex(/^\d+$/)),
});
