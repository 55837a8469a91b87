import { type Reveal, type Variant, type View, CARDS, packOf, suitOf, tableOf } from '@spinneret/engine';

/** A puzzle holds no face for a hidden card. One that its last move turns is given any that could lie there. */
export function anyUnseenFace(variant: Variant, view: View): Reveal {
  const collected = view.collected.flatMap((suit) => CARDS.filter((card) => suitOf(card) === suit));
  const cards = tableOf(view).columns.flatMap((column) => column.cards);
  const unseen = packOf(variant);
  for (const face of [...collected, ...cards.map((card) => card.face)])
    if (face) unseen.splice(unseen.indexOf(face), 1);
  const hidden = cards.filter(({ face }) => !face).map(({ id }) => id);
  return (id) => unseen[hidden.indexOf(id)] ?? null;
}
