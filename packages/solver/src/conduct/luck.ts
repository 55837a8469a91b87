// Whether a player knew the hidden cards. A bettor who suspects so stakes a fortune of 1 on each card as it is first
// shown, at the exact odds that the unseen cards give. Against an honest player that is a fair game, however they play,
// undo or stop, so by Ville's inequality the fortune reaches N with a chance of at most 1 in N.
import type { GameRecord } from '@spinneret/engine';
import { bytesOf } from '../model/network.ts';
import rates from '../win-rates.json' with { type: 'json' };
import { Bettor } from './bettor.ts';
import fitted from './bettors.json' with { type: 'json' };
import { type Clues, cluesOf } from './clues.ts';
import { ENOUGH_LUCK } from './foreseen.ts';
import { forEachSight } from './sights.ts';

/** bettors.json holds each weight as one signed byte of these. */
export const WEIGHT_STEP = 1 / 64;
/** The least share of the winnable deals that a server is taken to prove in the time that it gives each. */
const PROVEN_SHARE = 0.85;

function openBettor(text: string): Bettor {
  return new Bettor(Float32Array.from(new Int8Array(bytesOf(text).buffer), (steps) => steps * WEIGHT_STEP));
}

let shipped: Record<Clues['kind'], Bettor> | undefined;

/**
 * The logarithm of the bettor's fortune. It stops once that is enough. A deal that was picked for being winnable is not
 * quite a fair shuffle, so the fortune is cut by the most that this could have raised any chance.
 */
export function luckOf(record: GameRecord): number {
  const bettors = (shipped ??= { move: openBettor(fitted.move), deal: openBettor(fitted.deal) });
  const { winnable, deals } = rates[record.variant.id];
  let luck = Math.log((PROVEN_SHARE * winnable) / deals);
  forEachSight(record, (suspense, face) => {
    if (luck >= ENOUGH_LUCK) return;
    const clues = cluesOf(suspense);
    const shown = clues.faces.findIndex((each) => each.face === face);
    luck += Math.log(bettors[clues.kind].chances(clues)[shown]! / clues.faces[shown]!.chance);
  });
  return luck;
}
