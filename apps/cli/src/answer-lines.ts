import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { type Outcome, type VariantId, causeOf, parseVariant } from '@spinneret/engine';
import { type InputItem, InputReader, encodingOf } from '@spinneret/reading';
import type { Phrase } from '@spinneret/words';
import { say, t } from '@spinneret/words/english';
import { InvalidArgumentError, Option } from 'commander';

/** The line that a command writes for one input: its answer, or the contract's error object. */
export type Answer = object | { error: { code: string; message: string } & Phrase };

export function errorLine(code: string, cause: Phrase): Answer {
  const message = 'variants' in cause ? `${say(cause)} Use --variant.` : say(cause);
  return { error: { code, message, ...causeOf(cause) } };
}

/** Answers a valid input with `answer`, and an invalid one with an error line. */
export function whenValid<Value>(input: Outcome<Value>, answer: (value: Value) => Answer): Answer {
  return input.ok ? answer(input.value) : errorLine('invalid_input', input);
}

export function variantOption(): Option {
  return new Option('--variant <id>', 'the game, for input that names none').argParser((text): VariantId => {
    const variant = parseVariant(text);
    if (!variant.ok) throw new InvalidArgumentError(say(variant));
    return variant.value.id;
  });
}

/** A chance is an estimate, so further digits would say nothing. */
export function rounded(chance: number): number {
  return Number(chance.toFixed(5));
}

export async function writeLine(answer: Answer): Promise<void> {
  if ('error' in answer) process.exitCode = 1;
  if (!process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, 'drain');
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function* readText(file: string | undefined): AsyncGenerator<string> {
  const input: AsyncIterable<Buffer> = file === undefined || file === '-' ? process.stdin : createReadStream(file);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of input) {
      decoder ??= new TextDecoder(encodingOf(chunk));
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file ?? 'the input'}: ${FILE_FAULTS[code] ?? message}.`, { cause: error });
  }
}

async function* readItems(file: string | undefined): AsyncGenerator<InputItem> {
  const reader = new InputReader();
  for await (const line of createInterface({ input: Readable.from(readText(file)), crlfDelay: Infinity })) {
    yield* reader.push(line);
  }
  yield* reader.end();
}

/** Answers each JSON value of the input as soon as it is read, and a typed table when the input ends. */
export async function answerLines(file: string | undefined, answer: (input: unknown) => Answer): Promise<void> {
  let empty = true;
  for await (const { line, value } of readItems(file)) {
    empty = false;
    const reply = whenValid(value, answer);
    await writeLine(
      'error' in reply
        ? { error: { ...reply.error, message: t('notation.onLine', { line, fault: reply.error.message }), line } }
        : reply,
    );
  }
  if (empty) console.error('The input is empty, so there is nothing to answer.');
}
