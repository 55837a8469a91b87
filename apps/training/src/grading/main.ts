// Grades deals of the games that are named, or of all that hide cards, and writes them to packages/solver/src/graded.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  DIFFICULTIES,
  VARIANTS,
  type VariantId,
  formatAction,
  isWhollyOpen,
  parseVariant,
  unwrap,
} from '@spinneret/engine';
import { GRADED_SERIES } from '@spinneret/solver/graded/deals';
import { processorTime } from '../games.ts';
import { gradeDeals, meanWinRate } from './grade.ts';

const FOLDER = 'packages/solver/src/graded';
/** How many deals each grade has. The games that are played most have more. */
const COUNTS: Partial<Record<VariantId, number>> = { 'spider-1': 48, 'spider-2': 64, 'spider-4': 64 };
const USUAL_COUNT = 12;

function store(name: string, id: VariantId, content: object): void {
  const file = `${FOLDER}/${name}.json`;
  const stored = JSON.parse(readFileSync(file, 'utf8')) as object;
  writeFileSync(file, `${JSON.stringify({ ...stored, [id]: content }, null, 2)}\n`);
}

const { positionals } = parseArgs({ allowPositionals: true });
const named = positionals.map((name) => unwrap(parseVariant(name)));

for (const variant of (named.length > 0 ? named : Object.values(VARIANTS)).filter((each) => !isWhollyOpen(each))) {
  const began = processorTime();
  const graded = gradeDeals(variant, GRADED_SERIES, COUNTS[variant.id] ?? USUAL_COUNT);
  const lists = DIFFICULTIES.map((grade) => [grade, graded[grade].map(({ number }) => number).join(' ')] as const);
  const proofs = Object.values(graded).flatMap((deals) =>
    deals.map(({ number, proof }) => [number, proof.map(formatAction).join(' ')] as const),
  );
  store('deals', variant.id, Object.fromEntries(lists));
  store('proofs', variant.id, Object.fromEntries(proofs));
  const figures = DIFFICULTIES.map(
    (grade) => `${graded[grade].length} ${grade}, won ${(100 * meanWinRate(graded[grade])).toFixed(0)}%`,
  );
  console.log(`${variant.id}: ${figures.join('; ')} (${((processorTime() - began) / 1000).toFixed(0)} s)`);
}
