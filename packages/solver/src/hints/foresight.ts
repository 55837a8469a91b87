// Plans for a player who knows some hidden cards. The model judges only what shows, so a line that shows known cards is
// played out, and is worth as much as the best line that follows it.
import { type Game, type Play, applyAction, awaitsFaces, unwrap, viewOf } from '@spinneret/engine';
import { type Model, shippedModel } from '../model/model.ts';
import { GLANCE, type Line, MOVE_COST, THOROUGH, differentLines, fittedChance } from './advice.ts';
import { Planner } from './planner.ts';

/** How many lines into known cards are played out: from the table, from each of those, and so on. */
const BREADTH = [20, 2, 1, 1, 1];
/** The log-odds of a win, and less those of a table with no way on. Neither is certain while a card is unknown. */
const DECISIVE = 12;

interface Judged {
  readonly plays: Play[];
  readonly logOdds: number;
  /** What lines are ranked by. */
  readonly merit: number;
}

export function playOut(game: Game, plays: readonly Play[]): Game {
  return plays.reduce((before, play) => unwrap(applyAction(before, play)), game);
}

const byMerit = (a: Judged, b: Judged): number => b.merit - a.merit;

/** The best first. */
function judgeLines(game: Game, depth: number, model: Model): Judged[] {
  const planner = new Planner(game.variant, viewOf(game.table), model);
  // Planners share their memory, so every line is read before the next one starts.
  const lines = planner.plan(depth === 0 ? THOROUGH : GLANCE).map((ending): Judged => {
    const plays = planner.lineTo(ending);
    return { plays, logOdds: ending.logOdds, merit: ending.merit - MOVE_COST * plays.length };
  });
  lines.sort(byMerit);
  let breadth = BREADTH[depth];
  if (breadth === undefined) return lines;
  const judged: Judged[] = [];
  for (const line of lines) {
    const end = playOut(game, line.plays);
    if (awaitsFaces(end.table)) judged.push(line);
    else if (breadth-- > 0) {
      const last = end.status === 'won' ? DECISIVE : -DECISIVE;
      const [{ logOdds, merit } = { logOdds: last, merit: last }] = judgeLines(end, depth + 1, model);
      judged.push({ plays: line.plays, logOdds, merit: merit - MOVE_COST * line.plays.length });
    }
  }
  return judged.sort(byMerit);
}

/** Like `advise`, but it uses the faces that a game's table holds for its face-down cards and its stock. */
export function adviseAhead(game: Game, model = shippedModel()): Line[] {
  const judged = judgeLines(game, 0, model);
  const chosen = differentLines(judged.map(({ plays }) => plays));
  return judged
    .filter(({ plays }) => chosen.includes(plays))
    .map(({ plays, logOdds }) => ({ actions: plays, chance: fittedChance(model, game.variant, logOdds) }));
}
