import { type Outcome, RECORD_EXAMPLE, accept, refuse } from '@spinneret/engine';
import { encodingOf } from '@spinneret/reading';

const MAX_MEGABYTES = 2;

export async function readTextFile(file: File): Promise<Outcome<string>> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    return refuse('sharing.fileTooLarge', { file: file.name, megabytes: MAX_MEGABYTES });
  }
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse('sharing.fileUnread', { file: file.name });
  const text = new TextDecoder(encodingOf(new Uint8Array(buffer))).decode(buffer);
  if (text.trim() === '') return refuse('sharing.fileEmpty', { file: file.name });
  return text.includes('\0')
    ? refuse('sharing.fileNotText', { file: file.name, example: RECORD_EXAMPLE })
    : accept(text);
}
