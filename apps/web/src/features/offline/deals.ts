import {
  type Difficulty,
  VARIANTS,
  VARIANT_IDS,
  type VariantId,
  dealFromSeed,
  parseSeed,
  unwrap,
} from '@spinneret/engine';
import { gradedDeal } from '@spinneret/solver/graded/deals';
import { v4 as randomText } from 'uuid';
import { SolverThread } from '../../game/coach/solver-thread.ts';
import type { Deal } from '../../game/dealer/dealer.ts';
import { readStored, writeStored } from '../../platform/storage.ts';
import { type Database, withDatabase } from './database.ts';
import { type DeviceDeal, newGame, pathOf } from './device-game.ts';
import { saveGame } from './saved-games.ts';

/** Of each game that the player is playing. One is enough for any other, since choosing it brings more. */
const KEPT_READY = 2;

let proving = Promise.resolve();

function anyDeal(variant: VariantId): DeviceDeal {
  return { variant, start: dealFromSeed(VARIANTS[variant], unwrap(parseSeed(randomText()))), solution: null };
}

/** The device goes round each grade's deals from a place of its own. */
function nextGradedDeal(variant: VariantId, difficulty: Difficulty): DeviceDeal {
  const key = `graded-turn:${variant}:${difficulty}`;
  const last = readStored(key);
  const turn = Number.isSafeInteger(last) ? Math.abs(Number(last)) + 1 : Math.floor(Math.random() * 2 ** 31);
  writeStored(key, turn);
  return { variant, difficulty, start: gradedDeal(VARIANTS[variant], difficulty, turn).start, solution: null };
}

async function provenDeal(thread: SolverThread, variant: VariantId, signal?: AbortSignal): Promise<DeviceDeal> {
  for (;;) {
    signal?.throwIfAborted();
    const { start } = anyDeal(variant);
    const solution = await thread.ask((solver) => solver.prove(variant, start));
    if (solution) return { variant, start, solution };
  }
}

/** In one transaction, so that two tabs never take the same deal. */
async function takeReady(database: Database, variant: VariantId): Promise<DeviceDeal | undefined> {
  const transaction = database.transaction('deals', 'readwrite');
  async function take(): Promise<DeviceDeal | undefined> {
    const ready = await transaction.store.index('variant').openCursor(variant);
    await ready?.delete();
    return ready?.value;
  }
  const [deal] = await Promise.all([take(), transaction.done]);
  return deal;
}

async function proveAhead(thread: SolverThread, variants: readonly VariantId[], wanted: number): Promise<void> {
  for (const variant of variants) {
    const ready = await withDatabase((database) => database.countFromIndex('deals', 'variant', variant));
    for (let count = ready; count < wanted; count++) {
      const deal = await provenDeal(thread, variant);
      await withDatabase((database) => database.add('deals', deal));
    }
  }
}

function proveLater(variants: readonly VariantId[], wanted: number): void {
  proving = proving
    .then(() => SolverThread.borrow((thread) => proveAhead(thread, variants, wanted)))
    .catch(() => undefined);
}

/** Proves deals ahead, so that a slow phone never waits. Where that fails, they are proven when they are wanted. */
export function keepDealsReady(variant: VariantId): void {
  proveLater([variant], KEPT_READY);
}

export function keepEveryGameReady(): void {
  proveLater(VARIANT_IDS, 1);
}

async function winnableDeal(variant: VariantId, signal: AbortSignal): Promise<DeviceDeal> {
  const ready = await withDatabase((database) => takeReady(database, variant)).catch(() => undefined);
  return ready ?? SolverThread.borrow((thread) => provenDeal(thread, variant, signal));
}

export const dealOnDevice: Deal = async ({ variant, winnable, difficulty, undoAllowed }, signal) => {
  const graded = difficulty && nextGradedDeal(variant, difficulty);
  const deal = graded ?? (winnable ? await winnableDeal(variant, signal) : anyDeal(variant));
  signal.throwIfAborted();
  const game = newGame(deal, undoAllowed, Date.now());
  void saveGame(game);
  return pathOf(game);
};
