import type { StoredPuzzle } from '@spinneret/engine';
import { routes } from '@spinneret/protocol';
import { phrase } from '@spinneret/words';
import { type PagePreviews, type Preview, gameName } from '../../core/previews/preview.ts';

const ANY: Preview = {
  title: phrase('preview.puzzle.title'),
  description: phrase('preview.puzzle.description'),
  label: phrase('puzzle.title'),
  facts: [phrase('preview.fact.free')],
};
const ANY_DAY: Preview = { ...ANY, label: phrase('puzzle.daily') };

export function puzzlePreviews(daily: (date: string) => StoredPuzzle): PagePreviews {
  function previewOf(date: string): Preview | undefined {
    if (!routes['GET /puzzles/daily/:date'].params.safeParse({ date }).success) return undefined;
    const { goal, moves, variant } = daily(date);
    return { ...ANY_DAY, title: phrase(`puzzle.goal.${goal}`, { moves }), facts: [gameName(variant)], variant };
  }
  return {
    '/puzzles': () => Promise.resolve(ANY),
    '/puzzles/daily': () => Promise.resolve({ ...ANY_DAY, title: phrase('preview.puzzle.today') }),
    '/puzzles/daily/:date': ({ date = '' }) => Promise.resolve(previewOf(date)),
  };
}
