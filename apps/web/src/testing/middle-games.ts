import {
  type Game,
  type Reveal,
  VARIANTS,
  type VariantId,
  applyAction,
  dealFromSeed,
  parseSeed,
  revealFrom,
  startGame,
  unwrap,
  viewOf,
  viewOfPosition,
} from '@spinneret/engine';
import { planHints } from '@spinneret/solver';

/** A seed's game, played by the hints until enough cards show. `reveal` knows its hidden cards. */
export function middleGame(id: VariantId, seed: string, showing: number): { game: Game; reveal: Reveal } {
  const variant = VARIANTS[id];
  const start = dealFromSeed(variant, unwrap(parseSeed(seed)));
  const reveal = revealFrom(start);
  let game = startGame(variant, viewOfPosition(start));
  while (game.table.columns.reduce((sum, { cards, faceDown }) => sum + cards.length - faceDown, 0) < showing) {
    const [{ actions }] = planHints(variant, viewOf(game.table), { work: 5000 });
    for (const play of actions) game = unwrap(applyAction(game, play, reveal));
  }
  return { game, reveal };
}
