import { CARDS, FACE_DOWN, SUITS, VARIANT_IDS } from '@spinneret/engine';
import type { Label } from '@spinneret/words';
import { z } from 'zod';

export const id = z.string().regex(/^[\w-]{1,64}$/, 'request.id' satisfies Label);
export const byId = z.object({ id });
export const variant = z.enum(VARIANT_IDS);
export const date = z.iso.date('request.date' satisfies Label);
export const time = z.int().describe('Milliseconds since 1970, by the clock of the server');
export const count = z.int().nonnegative();
export const flag = z.stringbool().default(false);
export const empty = z.object({});
export const card = z.enum(CARDS);

/** A NUL, or half of a surrogate pair. */
export const NOT_TEXT = /[\0\p{Surrogate}]/gu;

/** A name loses whatever cannot be seen, so it is not refused for that. */
export function typedName(longest: number): z.ZodString {
  return z
    .string()
    .max(longest)
    .overwrite((name) => name.replace(NOT_TEXT, ''));
}

export const view = z.object({
  columns: z.array(z.array(z.enum([...CARDS, FACE_DOWN]))),
  stock: count,
  collected: z.array(z.enum(SUITS)),
});

export const position = z.object({
  columns: z.array(z.array(z.union([card, z.templateLiteral(['#', card])]))),
  stock: z.array(card),
  collected: z.array(z.enum(SUITS)),
});

export const player = z.object({
  id,
  name: z.string(),
  nameless: z
    .enum(['bot', 'easyBot', 'mediumBot', 'hardBot', 'deleted', 'hidden'])
    .optional()
    .describe('Given when `name` is only an English description'),
  madeUp: z.literal(true).optional().describe('Given in a race with `madeUpNames`. The id then leads to no player'),
});
export type Player = z.infer<typeof player>;

export const errorReply = z.object({
  error: z.object({
    code: z.string(),
    message: z.string().describe('A sentence in English'),
    key: z.string().optional().describe("The message's name in the catalogue. Releases may add and change these"),
    values: z.record(z.string(), z.unknown()).optional().describe("What fills the message's placeholders"),
  }),
});
export type ErrorReply = z.infer<typeof errorReply>;

export interface Route {
  summary: string;
  /** Whether the asker must have an identity. */
  identity?: true;
  /** Whether all but moderators get 403, before the request is looked at. */
  moderator?: true;
  /** Whether it makes something new, but only once for each `Idempotency-Key`. */
  idempotent?: true;
  /** Of a reply that is text, and not JSON. */
  contentType?: string;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The field that takes a body which is plain text. Without one, such a body is refused. */
  textField?: string;
  reply: z.ZodType;
}

/** Routes by method and path, such as `GET /games/:id`. */
export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, Route>;
