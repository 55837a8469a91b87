import { z } from 'zod';

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(error).int(error).min(least, error).max(most, error);
}

function address(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be an address like ${example}` });
}

/** Not `address`: with a socket file the host is left out, as in postgres://app@/cards?host=/run/postgresql. */
const databaseAddress = z
  .string()
  .refine(
    (url) => /^postgres(ql)?:\/\//i.test(url),
    'must be an address like postgres://user:password@localhost/spinneret',
  )
  .refine(
    (url) => URL.canParse(url.replace('@/', '@localhost/')),
    'cannot be read as an address; in a password, write # as %23, / as %2F and ? as %3F',
  );

/** A shell takes these off, but `docker run --env-file` and some hosts' forms pass them on. */
const QUOTED = /^["'“‘].*["'”’]$/s;

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const schema = z
  .object({
    PORT: wholeNumber(0, 65535).default(3000),
    HOST: z.string().default('127.0.0.1'),
    DATA_DIR: z.string().default('.spinneret'),
    DATABASE_URL: databaseAddress.optional(),
    BACKUP_DIR: z.string().optional(),
    NIGHTLY_BACKUP: z.stringbool('must be on or off').default(true),
    PREPARE_STATEMENTS: z.stringbool('must be on or off').default(false),
    REDIS_URL: address(/^rediss?$/, 'redis://localhost:6379').optional(),
    PUBLIC_URL: address(/^https?$/, 'https://cards.example.org')
      .refine((url) => !URL.canParse(url) || new URL(url).pathname === '/', 'must have no path')
      .transform((url) => new URL(url).origin)
      .optional(),
    CONTACT: z.string().max(200, 'must be at most 200 characters').optional(),
    TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
    RATE_LIMIT: z.stringbool('must be on or off').default(true),
    SOLVE_AHEAD: z.stringbool('must be on or off').default(true),
    METRICS_PORT: wholeNumber(1, 65535).optional(),
    METRICS_HOST: z.string().default('127.0.0.1'),
    LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  })
  .refine((settings) => !settings.REDIS_URL || settings.DATABASE_URL, {
    path: ['REDIS_URL'],
    error: 'needs DATABASE_URL too, since nodes cannot share the embedded database',
  });

export type Settings = z.infer<typeof schema>;

/** Checks the settings. The sentence that it throws never repeats a value, which may hold a password. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.keys(schema.shape).flatMap((name) => {
    const value = environment[name]?.trim();
    if (value && QUOTED.test(value)) throw new Error(`The setting ${name} must be given without its quotes.`);
    return value ? [[name, value]] : [];
  });
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Error(`The setting ${issue?.path.join('')} ${issue?.message}.`);
}
