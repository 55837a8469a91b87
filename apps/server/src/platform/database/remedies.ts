import pg from 'pg';
import { CONNECTION_FAILED } from './faults.ts';

/** By an error's code. */
const REMEDIES: [RegExp, string][] = [
  [
    /^(\w*SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF))/,
    "Add sslrootcert=FILE with your provider's CA certificate, or use sslmode=no-verify to encrypt with no check.",
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    'Use the host name in its certificate, or add uselibpqcompat=true with sslmode=verify-ca to check only its CA.',
  ],
  [new RegExp(CONNECTION_FAILED), 'Check its host and port. If it has no TLS, use sslmode=disable.'],
  [/^28000/, 'Check the role, allow this host in pg_hba.conf, or add sslmode=require.'],
  [/^ENOENT/, 'Check its paths. host= names the folder that holds its socket file.'],
  [/^3D000/, 'Make it with CREATE DATABASE.'],
  [/^25006/, 'It is read-only: name the primary, with default_transaction_read_only off.'],
  [
    /^(42501|3F000)/,
    'Its role must own the tables and be able to make more: GRANT USAGE, CREATE ON SCHEMA public TO the role, ' +
      'or give it a schema of its own name with CREATE SCHEMA AUTHORIZATION.',
  ],
  [/^(42P07|42710)/, "Give Spinneret a database, or a schema, that holds no other program's tables."],
];

function remedyFor({ code = '' }: NodeJS.ErrnoException): string | undefined {
  return REMEDIES.find(([pattern]) => pattern.test(code))?.[1];
}

function refusal(problem: string, cause: NodeJS.ErrnoException): Error {
  const sentences = [`The database at DATABASE_URL ${problem}: ${cause.message || cause.code}.`, remedyFor(cause)];
  return new Error(sentences.join(' ').trim(), { cause });
}

export function unreachable(error: unknown): Error {
  return refusal('cannot be reached', error as Error);
}

/** Adds the remedy to an error that comes from how the database is set up. Any other is given back as it is. */
export function withRemedy(error: unknown): unknown {
  return error instanceof pg.DatabaseError && remedyFor(error) ? refusal('cannot be used', error) : error;
}
