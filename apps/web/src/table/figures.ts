import { type Card, type Variant, packOf } from '@spinneret/engine';

const FIGURES = import.meta.glob<string>('./generated/*.svg', { eager: true, query: '?url', import: 'default' });

/** The address of a court card's picture. */
export function figureOf(card: Card): string | undefined {
  return FIGURES[`./generated/${card}.svg`];
}

/** Fetches a game's pictures ahead, so that no court card turns up blank. */
export function preloadFigures(variant: Variant): void {
  const addresses = new Set(packOf(variant).flatMap((card) => figureOf(card) ?? []));
  for (const src of addresses) Object.assign(new Image(), { fetchPriority: 'low', src });
}
