import { type MessageFormatElement, TYPE, parse } from '@formatjs/icu-messageformat-parser';
import type { Catalogue } from '../languages.ts';

type Use = 'text' | 'choice' | 'number' | 'date' | 'tag';

const USES = {
  [TYPE.argument]: 'text',
  [TYPE.select]: 'choice',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.date]: 'date',
  [TYPE.time]: 'date',
  [TYPE.tag]: 'tag',
};

/** What English must do with a value, for its type to allow each use in a translation. */
const ALLOWED_BY: Record<Use, Use[]> = {
  text: ['text', 'choice', 'number'],
  choice: ['choice'],
  number: ['number'],
  date: ['date'],
  tag: ['tag'],
};

function placeholdersIn(elements: MessageFormatElement[]): { name: string; use: Use }[] {
  return elements.flatMap((element) => {
    const inner = [element.children ?? [], ...Object.values(element.options ?? {}).map(({ value }) => value)];
    const own = element.type in USES ? [{ name: element.value, use: USES[element.type] }] : [];
    return [...own, ...inner.flatMap(placeholdersIn)];
  });
}

function messageFaults(source: string, text: string): string[] {
  const [given, used] = [source, text].map((message) => placeholdersIn(parse(message)));
  const wrong = used.filter(
    ({ name, use }) => !given.some((it) => it.name === name && ALLOWED_BY[use].includes(it.use)),
  );
  // A language may do without a choice of grammar, and may give a number in digits.
  const needed = given.filter(({ name, use }) => use !== 'choice' && !name.endsWith('InWords'));
  const lost = needed.filter(({ name }) => !used.some((it) => it.name === name));
  return [...wrong.map(({ name }) => `wrong placeholder ${name}`), ...lost.map(({ name }) => `leaves out ${name}`)];
}

/** Everything that keeps a translation from standing in for its source. */
export function translationFaults(source: Catalogue, translation: Catalogue): string[] {
  function faultsOf(key: string): string[] {
    if (!(key in source)) return ['no such message'];
    if (!translation[key]) return ['missing'];
    try {
      return messageFaults(source[key], translation[key]);
    } catch (error) {
      return [`not ICU (${error.message})`];
    }
  }
  return Object.keys({ ...source, ...translation }).flatMap((key) => faultsOf(key).map((fault) => `${key}: ${fault}`));
}
