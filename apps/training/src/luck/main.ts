// Fits what `foreseen` bets on to the solver's lines, and writes bettors.json.
import { writeFileSync } from 'node:fs';
import { VARIANTS, VARIANT_IDS, isWhollyOpen } from '@spinneret/engine';
import { solve } from '@spinneret/solver';
import { WEIGHT_STEP, cluesOf, forEachSight, randomNumbers } from '@spinneret/solver/bench';
import { dealOf } from '../games.ts';
import { type Example, learn } from './learn.ts';

const OUTPUT = new URL('../../../../packages/solver/src/conduct/bettors.json', import.meta.url);
/** The first few games are the most played, and get the most lines. */
const MAIN_GAMES = 3;
const [MANY_LINES, FEW_LINES] = [520, 100];
/** One line in this many is the solver's first, and the others are shortened. */
const PLAIN_EVERY = 4;
const WORK = 600_000;
const SCHEDULE = { passes: 5, rate: 0.01, decay: 0.0004 };

const examples: Example[] = [];
for (const [place, id] of VARIANT_IDS.entries()) {
  const variant = VARIANTS[id];
  if (isWhollyOpen(variant)) continue;
  for (let index = 0; index < (place < MAIN_GAMES ? MANY_LINES : FEW_LINES); index++) {
    const start = dealOf(variant, 'luck', index);
    const { actions } = solve(variant, start, { work: WORK, shortest: index % PLAIN_EVERY > 0 });
    forEachSight({ variant, start, actions }, (suspense, face) => {
      const clues = cluesOf(suspense);
      examples.push({ clues, shown: clues.faces.findIndex((each) => each.face === face) });
    });
  }
  console.log(`${id}: ${examples.length} first sights so far`);
}

function fit(kind: Example['clues']['kind']): string {
  const own = examples.filter(({ clues }) => clues.kind === kind);
  const { weights } = learn(own, SCHEDULE, randomNumbers(1));
  const steps = Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  return Buffer.from(steps.buffer).toString('base64');
}

writeFileSync(OUTPUT, `${JSON.stringify({ move: fit('move'), deal: fit('deal') }, null, 2)}\n`);
