import type { Game } from '@spinneret/engine';

const SPEEDS = [0.5, 1, 2, 4, 8];
const PACE = 800;

/** A place in a list of positions, which can run on by itself. */
export class Playback {
  readonly games: readonly Game[];
  readonly last: number;
  index = $state(0);
  playing = $state(false);
  speed = $state(1);

  constructor(games: readonly Game[], index = 0) {
    this.games = games;
    this.last = games.length - 1;
    this.seek(index);
  }

  get game(): Game {
    return this.games[this.index] as Game;
  }

  seek(index: number): void {
    this.playing = false;
    this.index = Math.min(this.last, Math.max(0, Math.trunc(index) || 0));
  }

  /** At the end, playing starts over. */
  toggle(): void {
    if (this.index === this.last) this.index = 0;
    this.playing = !this.playing && this.last > 0;
  }

  changeSpeed(by: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }

  cycleSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length] ?? 1;
  }

  /** For an effect: sets the timer of the next step, and returns what clears it. */
  schedule(): (() => void) | undefined {
    if (!this.playing) return undefined;
    const next = this.index + 1;
    const timer = setTimeout(() => {
      this.index = next;
      this.playing = next < this.last;
    }, PACE / this.speed);
    return () => clearTimeout(timer);
  }
}
