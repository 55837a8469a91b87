import { Failure } from '../failure.ts';
import { MAX_NESTING } from '../limits.ts';

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

declare module 'fastify' {
  interface FastifyContextConfig {
    textField?: string;
  }
}

/** Reads a body as JSON whatever type it claims, since `curl -d` claims another. Other text goes in `textField`. */
export function parseBody(text: string, textField?: string): unknown {
  if (text.trim() === '') return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    if (textField) return { [textField]: text };
    throw new Failure('invalid_input', 'error.bodyNotJson');
  }
  if (!nestsWithin(value, MAX_NESTING)) {
    throw new Failure('invalid_input', 'error.bodyTooDeep', { most: MAX_NESTING });
  }
  return value;
}
