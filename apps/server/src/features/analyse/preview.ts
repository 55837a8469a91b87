import { parseTableCode, parseView, progressOf, startKnown, viewOfKnown } from '@spinneret/engine';
import { phrase } from '@spinneret/words';
import { type PagePreviews, type Preview, gameName } from '../../core/previews/preview.ts';

function previewOf(game: string, code: string): Preview | undefined {
  const known = parseTableCode(game, code);
  if (!known.ok || !parseView(known.value.variant, viewOfKnown(known.value)).ok) return undefined;
  const { id } = known.value.variant;
  const { hidden, dealsLeft, sets } = progressOf(startKnown(known.value));
  return {
    title: phrase('preview.table.title', { game: gameName(id) }),
    description: phrase('preview.table.description'),
    label: phrase('preview.table.label'),
    facts: [
      ...(hidden > 0 ? [phrase('preview.fact.faceDown', { cards: hidden })] : []),
      ...(dealsLeft > 0 ? [phrase('preview.fact.dealsLeft', { deals: dealsLeft })] : []),
      ...(sets > 0 ? [phrase('preview.fact.setsGone', { sets })] : []),
    ],
    variant: id,
  };
}

export const tablePreviews: PagePreviews = {
  '/analyse/:game/:code': ({ game = '', code = '' }) => Promise.resolve(previewOf(game, code)),
};
