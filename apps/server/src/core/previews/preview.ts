import type { VariantId } from '@spinneret/engine';
import { type Phrase, phrase } from '@spinneret/words';
import type { Player } from '@spinneret/protocol';

/** What a link shows in a chat. It has no place for a card, so it cannot give one away. */
export interface Preview {
  title: Phrase;
  /** The title with no name in it, for a picture whose typefaces cannot spell that name. */
  nameless?: Phrase;
  description: Phrase;
  /** What kind of page it is, above the picture's headline. */
  label?: Phrase;
  /** A few words each, under the headline. */
  facts: Phrase[];
  /** The game whose emblem is drawn. */
  variant?: VariantId;
}

/**
 * A feature's pages, by patterns such as `/race/:id`. Each is told nothing of who asks, so it must describe what a
 * stranger may see. Giving nothing, or throwing a `Failure`, leaves the page with the site's own preview.
 */
export type PagePreviews = Record<
  string,
  (parameters: Record<string, string>, address: string) => Promise<Preview | undefined>
>;

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** A name for a sentence. One that is written from the right is isolated, or it would turn the sentence round. */
export function nameOf({ name, nameless }: Pick<Player, 'name' | 'nameless'>): string | Phrase {
  if (nameless) return phrase(`nameless.${nameless}`);
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function gameName(variant: VariantId): Phrase {
  return phrase(`variant.${variant}`);
}
