/**
 * When a search gives up. A unit of work is one position looked at, and a second holds three or four million.
 * Only a limit on work gives the same answer every time.
 */
export type Limit = { milliseconds: number } | { work: number };

const WORK_BETWEEN_CLOCK_READINGS = 4096;

export class Budget {
  work = 0;
  private readonly workLimit: number;
  private deadline: number;
  private nextReading = WORK_BETWEEN_CLOCK_READINGS;
  private late = false;

  constructor(
    limit: Limit,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.workLimit = 'work' in limit ? limit.work : Infinity;
    this.deadline = 'milliseconds' in limit ? now() + limit.milliseconds : Infinity;
  }

  /** Lends a search at most `work` of what is left, under the same deadline. What it does not use stays here. */
  lend(work: number, search: (part: Budget) => void): void {
    const part = new Budget({ work: Math.min(work, this.workLimit - this.work) }, this.now);
    part.deadline = this.deadline;
    search(part);
    this.work += part.work;
  }

  isSpent(): boolean {
    if (this.work >= this.nextReading && this.deadline < Infinity) {
      this.nextReading = this.work + WORK_BETWEEN_CLOCK_READINGS;
      this.late = this.now() >= this.deadline;
    }
    return this.late || this.work >= this.workLimit;
  }
}
