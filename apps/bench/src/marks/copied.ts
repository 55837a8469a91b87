// How often the rule for `copied` would mark an honest game of one-suit Spider, where honest lines are most alike.
import { type Play, type Position, VARIANTS, lineOf } from '@spinneret/engine';
import { type Trail, copiesGame, copiesSolution, repeatsOf, trailOf } from '@spinneret/server';
import { planHints, solve } from '@spinneret/solver';
import { percentile } from '../load/figures.ts';
import { dealOf, playByAdvice } from '@spinneret/training/games';
import { playAlone } from './players.ts';

/** Five players make ten pairs, as they would on a daily's board. */
const PLAYERS = 5;
const variant = VARIANTS['spider-1'];

function trace(start: Position, plays: Play[], at: number): Promise<Trail> {
  return trailOf(
    { variant, start },
    plays.map((action) => ({ action, at })),
  );
}

type Pair = [later: Trail, earlier: Trail];

function report(players: string, pairs: Pair[], copies: (...pair: Pair) => boolean): object {
  const shares = pairs.map((pair) => (100 * repeatsOf(...pair).size) / pair[0].line.length);
  // A player may resign at any point, and a short game is the more alike.
  const atSomePoint = ([{ made, line }, earlier]: Pair): boolean =>
    line.some((_, length) => length % 5 === 0 && copies({ made, line: line.slice(0, length) }, earlier));
  return {
    players,
    pairs: pairs.length,
    'median plays': percentile(
      pairs.map(([{ line }]) => line.length),
      0.5,
    ),
    'median repeated, %': Math.round(percentile(shares, 0.5)),
    'most repeated, %': Math.round(Math.max(...shares)),
    marked: pairs.filter((pair) => copies(...pair)).length,
    'marked if cut short': pairs.filter(atSomePoint).length,
  };
}

export async function measureCopied(deals: number): Promise<object[]> {
  const rows: object[] = [];
  for (const [players, spread] of [
    ['different tastes', 1],
    ['much the same tastes', 0.5],
  ] as const) {
    const pairs: Pair[] = [];
    for (let index = 0; index < deals; index++) {
      const start = dealOf(variant, 'honest', index);
      const games: Trail[] = [];
      for (let turn = 0; turn < PLAYERS; turn++) {
        const game = await trace(start, playAlone(variant, start, `${index} ${turn}`, spread), turn);
        pairs.push(...games.map((earlier): Pair => [game, earlier]));
        games.push(game);
      }
    }
    rows.push(report(players, pairs, (later, earlier) => copiesGame(later, earlier, 0)));
  }

  const hinted: Pair[] = [];
  for (let index = 0; index < Math.ceil(deals / 10); index++) {
    const start = dealOf(variant, 'honest', index);
    const followed = playByAdvice(variant, start, (view) => planHints(variant, view)[0]?.actions);
    hinted.push([
      await trace(start, lineOf(followed), 1),
      await trace(start, solve(variant, start, { work: 20_000_000 }).actions, 0),
    ]);
  }
  rows.push(report('hints, against the solver', hinted, copiesSolution));
  return rows;
}
