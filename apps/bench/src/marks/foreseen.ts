import { type Action, type GameRecord, type Variant } from '@spinneret/engine';
import { luckOf, solve } from '@spinneret/solver';
import { foreseenAmong } from '@spinneret/solver/foreseen';
import { dealOf } from '@spinneret/training/games';
import { percentile } from '../load/figures.ts';
import { playAlone } from './players.ts';

/** About what the server spends on shortening a daily's line. */
const SHORTEST = { work: 2_500_000, shortest: true };
const PLAIN = { work: 3_000_000 };
const RUN = 3;
/** Honest games cost little, so there are this many for each of the solver's. */
const HONEST_SHARE = 5;
/** One game in 10,000 is too rare to count, so the same bound is checked at shorter odds too. */
const ODDS = [10, 100];

const outOf = (found: boolean[]): string => `${found.filter(Boolean).length} of ${found.length}`;

/** Deals that the solver cannot win are passed over, as they are by the server. */
function solverLucks(variant: Variant, games: number, limit: Parameters<typeof solve>[2]): number[] {
  const lucks: number[] = [];
  for (let index = 0; lucks.length < games; index++) {
    const start = dealOf(variant, 'foreseen', index);
    const { verdict, actions } = solve(variant, start, limit);
    if (verdict === 'winnable') lucks.push(luckOf({ variant, start, actions }));
  }
  return lucks;
}

function inRuns(lucks: number[]): number[][] {
  return Array.from({ length: Math.floor(lucks.length / RUN) }, (_, run) => lucks.slice(RUN * run, RUN * (run + 1)));
}

/** Every other one first deals the whole stock to look at it, and takes that back. */
function honestGame(variant: Variant, index: number): GameRecord {
  const start = dealOf(variant, 'honest', index);
  const deals = index % 2 === 0 ? 0 : Math.floor(start.stock.length / start.columns.length);
  const look = [...Array<Action>(deals).fill({ kind: 'deal' }), ...Array<Action>(deals).fill({ kind: 'undo' })];
  return { variant, start, actions: [...look, ...playAlone(variant, start, `${index}`, 1)] };
}

export function measureForeseen(variant: Variant, games: number): object {
  const shortest = solverLucks(variant, games, SHORTEST);
  const plain = solverLucks(variant, games, PLAIN);
  const honest = Array.from({ length: HONEST_SHARE * games }, (_, index) => luckOf(honestGame(variant, index)));
  const alone = (lucks: number[]): string => outOf(lucks.map((luck) => foreseenAmong([luck])[0]!));
  const together = (lucks: number[]): string => outOf(inRuns(lucks).map((run) => foreseenAmong(run).includes(true)));
  return {
    game: variant.id,
    'shortest: one game': alone(shortest),
    'shortest: in three': together(shortest),
    'median luck': Number(percentile(shortest, 0.5).toFixed(1)),
    'plain: one game': alone(plain),
    'plain: in three': together(plain),
    'honest: marked': outOf(foreseenAmong(honest)),
    ...Object.fromEntries(
      ODDS.map((odds) => [`past 1 in ${odds}`, honest.filter((luck) => luck >= Math.log(odds)).length]),
    ),
  };
}
