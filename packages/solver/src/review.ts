import { type GameRecord, type Play, formatAction, replayRecord } from '@spinneret/engine';
import { type Point, pathTo, pointsOf, positionAt } from './history.ts';
import { Budget, type Limit } from './search/budget.ts';
import { type Verdict, solveWithin } from './solve.ts';

export interface Review {
  /** The verdict after each action: the index is the `seq`, and 0 is the start. */
  verdicts: Verdict[];
  /** The action that is proven to have turned a winnable game into a lost one, on the line where the record ends. */
  losingSeq: number | null;
  /** The winning lines that the verdicts rest on, each from the position at its `seq`. Read them with `winningLine`. */
  wins: { seq: number; actions: Play[] }[];
}

/** What is known about the points of a game. All before a winnable point is winnable; all after a lost one is lost. */
class Findings {
  readonly points: Point[];
  /** The plays that were not undone, as the points from the start to the end. */
  readonly finalLine: Point[];
  private readonly verdicts = new Map<Point, Verdict>();
  private readonly wins: Review['wins'] = [];

  constructor(
    private readonly record: GameRecord,
    solution: Play[] | undefined,
  ) {
    this.points = pointsOf(record);
    const end = this.points.at(-1)!;
    this.finalLine = pathTo(end);
    if (end.game.status === 'won') this.addWin(end, []);
    else if (solution) {
      const replayed = replayRecord({ ...record, actions: solution });
      if (replayed.ok && replayed.value.status === 'won') this.addWin(this.points[0]!, solution);
    }
  }

  verdictAt(point: Point): Verdict {
    return this.verdicts.get(point) ?? 'unknown';
  }

  isOpen(point: Point): boolean {
    return !this.verdicts.has(point);
  }

  examine(point: Point, budget: Budget): void {
    const { verdict, actions } = solveWithin(this.record.variant, positionAt(this.record, point), budget);
    if (verdict === 'winnable') this.addWin(point, actions);
    else if (verdict === 'lost') this.addLoss(point);
    else this.verdicts.set(point, verdict);
  }

  /** The point of a line that says most about where it stops being winnable, if any is left to examine. */
  nextOn(line: readonly Point[]): Point | undefined {
    const after = line.slice(line.findLastIndex((point) => this.verdictAt(point) === 'winnable') + 1);
    // Bisect the first stretch that is still open. A position that stays unknown splits its stretch in two.
    const first = after.findIndex((point) => this.isOpen(point));
    if (first < 0) return undefined;
    const length = after.slice(first).findIndex((point) => !this.isOpen(point));
    return after[first + ((length < 0 ? after.length - first : length) >> 1)];
  }

  review(): Review {
    const losing = this.finalLine.find(
      (point) => this.verdictAt(point) === 'lost' && point.parent && this.verdictAt(point.parent) === 'winnable',
    );
    return {
      verdicts: this.points.map((point) => this.verdictAt(point)),
      losingSeq: losing?.lastPlayedSeq ?? null,
      wins: [...this.wins],
    };
  }

  private addWin(from: Point, actions: Play[]): void {
    // The player may have made the line's first plays.
    let point = from;
    let made = 0;
    for (const play of actions) {
      const child = point.children.get(formatAction(play));
      if (!child) break;
      point = child;
      made++;
    }
    this.wins.push({ seq: point.firstSeq, actions: actions.slice(made) });
    for (const step of pathTo(point)) this.verdicts.set(step, 'winnable');
  }

  private addLoss(from: Point): void {
    const lost = [from];
    for (const point of lost) {
      this.verdicts.set(point, 'lost');
      lost.push(...point.children.values());
    }
  }
}

const MAX_FINAL_LINE_SOLVES = 20;
const MAX_SOLVES = 40;

/** Ever better reviews of a game, one after each of at most 40 solves. `limit` bounds each solve. */
export function* reviewGame(
  record: GameRecord,
  { solution, limit }: { solution?: Play[]; limit: Limit },
): Generator<Review, void> {
  const findings = new Findings(record, solution);
  yield findings.review();
  const { finalLine, points } = findings;
  const end = finalLine.at(-1)!;
  const undoneEnds = [...new Set(points)].filter((point) => point.children.size === 0 && point !== end);

  const next = (solves: number): Point | undefined => {
    if (findings.isOpen(end)) return end;
    const onFinalLine = solves < MAX_FINAL_LINE_SOLVES ? findings.nextOn(finalLine) : undefined;
    if (onFinalLine) return onFinalLine;
    for (const undone of undoneEnds) {
      const point = findings.isOpen(undone)
        ? undone
        : findings.nextOn(pathTo(undone).filter((step) => !finalLine.includes(step)));
      if (point) return point;
    }
    return undefined;
  };
  for (let solves = 0; solves < MAX_SOLVES; solves++) {
    const point = next(solves);
    if (!point) return;
    findings.examine(point, new Budget(limit));
    yield findings.review();
  }
}

/** The shortest win that a review knows from the position at `seq`, or null if it does not call that winnable. */
export function winningLine(record: GameRecord, review: Review, seq: number): Play[] | null {
  const points = pointsOf(record);
  const from = points[seq];
  let shortest: Play[] | null = null;
  for (const win of review.wins) {
    const path = pathTo(points[win.seq]!);
    const index = from ? path.indexOf(from) : -1;
    if (index < 0) continue;
    const line = [...path.slice(index + 1).map((point) => point.play!), ...win.actions];
    if (!shortest || line.length < shortest.length) shortest = line;
  }
  return shortest;
}

function shareOf(limit: Limit, share: number): Limit {
  return 'work' in limit ? { work: limit.work * share } : { milliseconds: limit.milliseconds * share };
}

const END_SHARE = 1 / 3;
/** What one position gets in the first round. Most wins that can be found at all take less. */
const FIRST_WORK = 200_000;
const WORK_GROWTH = 4;
/** A round ends once this many positions after the last winnable one have resisted it. */
const FAILURES_IN_A_ROUND = 6;

/** The points between the last that is winnable and the first that is lost. The line's end is not among them. */
function undecidedOn(findings: Findings): Point[] {
  const line = findings.finalLine;
  const after = line.slice(line.findLastIndex((point) => findings.verdictAt(point) === 'winnable') + 1, -1);
  return after.filter((point) => findings.verdictAt(point) === 'unknown');
}

/**
 * Moves the last winnable point as late as solves of this much work can. A position that resists the solver says
 * nothing of those after it, which have fewer cards to come and are often easier. So plain bisection, which closes in
 * on the first such position, takes turns with a try in the longest stretch that is left.
 */
function searchRound(findings: Findings, budget: Budget, work: number): void {
  const tried = new Set<Point>();
  while (!budget.isSpent()) {
    const stretches: Point[][] = [[]];
    for (const point of undecidedOn(findings)) {
      if (tried.has(point)) stretches.push([]);
      else stretches.at(-1)!.push(point);
    }
    const untried = stretches.filter(({ length }) => length > 0);
    if (tried.size % 2 === 1) untried.sort((one, other) => other.length - one.length);
    const [stretch] = untried;
    if (!stretch || stretches.length > FAILURES_IN_A_ROUND) return;
    const point = stretch[stretch.length >> 1]!;
    tried.add(point);
    budget.lend(work, (part) => findings.examine(point, part));
  }
}

/**
 * "Can I still win?": the verdict where a record ends, and how many undos reach the latest position that is proven
 * winnable. `limit` bounds the whole answer. `solution` is a known winning line from the start.
 */
export function lastWinnable(
  record: GameRecord,
  limit: Limit,
  solution?: Play[],
): { verdict: Verdict; undos: number | null } {
  const findings = new Findings(record, solution);
  const line = findings.finalLine;
  const end = line.at(-1)!;
  const [budget, forEnd] = [new Budget(limit), new Budget(shareOf(limit, END_SHARE))];
  if (findings.isOpen(end)) findings.examine(end, forEnd);
  budget.work += forEnd.work;
  for (let work = FIRST_WORK; !budget.isSpent() && undecidedOn(findings).length > 0; work *= WORK_GROWTH) {
    searchRound(findings, budget, work);
  }
  const latest = line.findLastIndex((point) => findings.verdictAt(point) === 'winnable');
  return { verdict: findings.verdictAt(end), undos: latest < 0 ? null : line.length - 1 - latest };
}
