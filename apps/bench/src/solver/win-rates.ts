// Measures how often each game can be won, and how often following hints wins it. Writes the counts to
// packages/solver/src/win-rates.json, where the help pages read them, and prints the table for docs/developing/performance.md.
// With --fit, it also corrects the chances that the model gives, by how these games ended.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { VARIANTS, VARIANT_IDS, type Variant, type VariantId, parseVariant, unwrap } from '@spinneret/engine';
import { Budget, STORED_MODEL, advise, confirmWin, decide, largeWorkspace } from '@spinneret/solver/bench';
import { t } from '@spinneret/words/english';
import { type Forecast, refit } from '@spinneret/training/model/calibration';
import { writeFit } from '@spinneret/training/model/store';
import { dealOf, playByAdvice, processorTime } from '@spinneret/training/games';
import { formatShare } from './shares.ts';

const USAGE =
  'usage: npm run bench:win-rates -- [VARIANT…] [--deals N] [--hint-games N] [--fit]; 0 keeps the last counts';
const FILE = 'packages/solver/src/win-rates.json';
const SERIES = 'win-rates';
const MILLISECONDS = 2000;

interface Counts {
  deals: number;
  winnable: number;
  lost: number;
  unknown: number;
  hintGames: number;
  hintWins: number;
}

function measureSolver(variant: Variant, deals: number): Partial<Counts> {
  const counts = { deals, winnable: 0, lost: 0, unknown: 0 };
  for (let index = 0; index < deals; index++) {
    const position = dealOf(variant, SERIES, index);
    const budget = new Budget({ milliseconds: MILLISECONDS }, processorTime);
    const { verdict, actions } = decide({ variant, position, workspace: largeWorkspace(), budget });
    if (verdict === 'winnable') confirmWin(variant, position, actions);
    counts[verdict]++;
  }
  return counts;
}

function measureHints(variant: Variant, hintGames: number, fits: boolean): Partial<Counts> {
  let hintWins = 0;
  const forecasts: Forecast[] = [];
  for (let index = 0; index < hintGames; index++) {
    const chances: number[] = [];
    const game = playByAdvice(variant, dealOf(variant, SERIES, index), (view) => {
      const [best] = advise(variant, view);
      if (best) chances.push(best.chance);
      return best?.actions;
    });
    const won = game.status === 'won';
    if (won) hintWins++;
    forecasts.push(...chances.map((chance) => ({ chance, won })));
  }
  // The fit changes no hint but its chance, so the count of wins stays true.
  if (fits) writeFit(variant.id, refit(STORED_MODEL.games[variant.id], forecasts));
  return { hintGames, hintWins };
}

function formatRow({ id }: Variant, { deals, winnable, lost, unknown, hintGames, hintWins }: Counts): string {
  const verdicts = [winnable, lost, unknown].map((count) => formatShare(count, deals));
  return `| ${[t(`variant.${id}`), ...verdicts, formatShare(hintWins, hintGames)].join(' | ')} |`;
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    deals: { type: 'string', default: '1000' },
    'hint-games': { type: 'string', default: '1000' },
    fit: { type: 'boolean', default: false },
  },
});
const deals = Number(values.deals);
const hintGames = Number(values['hint-games']);
if (![deals, hintGames].every((count) => Number.isInteger(count) && count >= 0)) throw new Error(USAGE);
const variants =
  positionals.length > 0 ? positionals.map((id) => unwrap(parseVariant(id))) : VARIANT_IDS.map((id) => VARIANTS[id]);

console.log('| game | winnable | lost | unknown | won by hints |\n| --- | --- | --- | --- | --- |');
for (const variant of variants) {
  const measured = {
    ...(deals > 0 && measureSolver(variant, deals)),
    ...(hintGames > 0 && measureHints(variant, hintGames, values.fit)),
  };
  const rates = JSON.parse(readFileSync(FILE, 'utf8')) as Record<VariantId, Counts>;
  rates[variant.id] = { ...rates[variant.id], ...measured };
  writeFileSync(FILE, `${JSON.stringify(rates, null, 2)}\n`);
  console.log(formatRow(variant, rates[variant.id]));
}
