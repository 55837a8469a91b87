import type { GameSummary, Mark } from '@spinneret/protocol';

export type Conduct = Pick<GameSummary, 'hints' | 'marks'>;

const KNOWN: readonly Mark[] = ['program', 'fast', 'copied', 'foreseen', 'assisted'];

/** A page may be older than its server, or newer, so a mark that it has no words for is left out. */
export function knownMarks({ marks }: Partial<Conduct>): Mark[] {
  return KNOWN.filter((mark) => marks?.includes(mark));
}
