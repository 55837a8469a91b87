import { Readable, pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

const GZIP_MARK = 0x1f;
/** Far above any batch of rows. A longer line is some other kind of file, and must not fill the memory. */
const MAX_LINE_LENGTH = 64 * 1024 * 1024;

export function damaged(cause: string): Error {
  return new Error(`The backup is damaged or cut short: ${cause}.`);
}

/** Some programs unpack a file as they download it, so both forms are taken. */
async function* unpacked(input: Readable): AsyncGenerator<Buffer> {
  const chunks: AsyncIterableIterator<Buffer> = input[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  const whole = (async function* () {
    yield first.value;
    yield* chunks;
  })();
  if (first.value[0] !== GZIP_MARK) return yield* whole;
  try {
    yield* pipeline(Readable.from(whole), createGunzip(), () => undefined);
  } catch (error) {
    throw damaged((error as Error).message);
  }
}

/** The lines of a backup that are not blank, read only as fast as they are taken. */
export async function* readLines(input: Readable): AsyncGenerator<string, undefined> {
  // A copy saved in another encoding must be refused, and not restored with its names garbled.
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let rest = '';
  for await (const chunk of unpacked(input)) {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch {
      throw new Error('This is not a Spinneret backup, or it has been saved in an encoding other than UTF-8.');
    }
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_LENGTH) throw damaged('a line has no end');
    yield* lines.filter((line) => line.trim());
  }
  if (rest.trim()) yield rest;
}
