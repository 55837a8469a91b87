import compile from '@eloqnt/icu-minify/compile';
import { ENGLISH } from './languages.ts';
import { type CompiledMessage, createSpeaker } from './speaker.ts';

const compiled = new Map<string, CompiledMessage>();

/** Compiles a message when it is first said, so that a short command pays only for its own. */
export function findEnglish(key: string): CompiledMessage | undefined {
  const text = ENGLISH[key];
  if (text !== undefined && !compiled.has(key)) compiled.set(key, compile(text));
  return compiled.get(key);
}

/** For the server and the command. It brings every message and their compiler, so no page imports it. */
export const { t, say } = createSpeaker('en', findEnglish);
