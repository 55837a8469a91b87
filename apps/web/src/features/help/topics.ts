import type { VariantId } from '@spinneret/engine';
import { t } from '../../i18n/index.ts';

/** The topics that are not a game. */
export const ARTICLES = ['family', 'controls', 'scoring'] as const;

export function headOf(topic: VariantId | (typeof ARTICLES)[number]): { title: string; description: string } {
  return { title: t(`help.title.${topic}`), description: t(`help.description.${topic}`) };
}
