import type { Flight } from './motion.ts';
import type { Pose } from './scene.ts';

const EASING = 'cubic-bezier(0.25, 0.7, 0.3, 1)';
/** One side of a card narrows to an edge in this time, and then the other widens from it. */
const HALF_TURN = 90;

export function transformOf({ x, y, scale = 1, turn = 0 }: Pose): string {
  // A card between two pixels of the screen would be blurred.
  const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  return `translate(${snap(x)}px, ${snap(y)}px) rotate(${turn.toFixed(1)}deg) scale(${scale.toFixed(3)})`;
}

/** A style, and the time at which an element has it. */
type Stop = readonly [time: number, style: Keyframe];

/** What a card is about to do. Times are in milliseconds from now. */
export interface Cue {
  readonly to: string;
  readonly path?: readonly Stop[];
  readonly turn?: { readonly up: boolean; readonly at: number };
  readonly length: number;
}

/**
 * A browser rebuilds its layers whenever an animation begins or ends. So each lasts the whole `length` of the change
 * that it is part of, and its waits are keyframes.
 */
function animate(element: Element, stops: readonly Stop[], length: number, easing = 'linear'): Animation {
  const padded: Stop[] = [[0, stops[0]?.[1] ?? {}], ...stops, [length, stops.at(-1)?.[1] ?? {}]];
  return element.animate(
    padded.map(([time, style]) => ({ ...style, offset: time / length, easing })),
    length,
  );
}

function pathOf(from: string, to: string, { delay, duration, via }: Flight): Stop[] {
  const calls = via
    ? [via.arrive, via.leave].map((time): Stop => [delay + time, { transform: transformOf(via.pose) }])
    : [];
  return [[delay, { transform: from }], ...calls, [delay + duration, { transform: to }]];
}

function flip(card: HTMLElement, up: boolean, at: number, length: number): void {
  for (const side of card.children) {
    const [start, widths] = side.matches('.front') === up ? [at + HALF_TURN, [0, 1]] : [at, [1, 0]];
    const stops = widths.map((width, step): Stop => [
      start + step * HALF_TURN,
      { transform: `scaleX(${width})`, opacity: 1 },
    ]);
    animate(side, stops, length);
  }
}

/** A flip repaints the table, which a row of cards in flight cannot afford, and at their speed a fade looks the same. */
function fade(card: HTMLElement, up: boolean, at: number, length: number): void {
  const stops = (up ? [1, 0] : [0, 1]).map((opacity, step): Stop => [at + step * HALF_TURN, { opacity }]);
  if (card.lastElementChild) animate(card.lastElementChild, stops, length);
}

/**
 * One card's element. Its style always holds its final place, and an animation only shows the way there, so it settles
 * however often it is interrupted.
 */
export class Actor {
  readonly #element: HTMLElement;
  #transform: string | undefined;
  #flight: Animation | undefined;
  /** When its flight begins, which its turning over waits for. */
  #departure = 0;
  /** When its last animation ends, if it still has the layers for that. */
  #busyUntil: number | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Works out the way to a place, and changes nothing. */
  cue(to: string, flight: Flight | undefined, turnsUp: boolean | undefined, now: number): Cue {
    const from = flight && to !== this.#transform ? this.#present() : undefined;
    const path = flight && from ? pathOf(from, to, flight) : undefined;
    const at = path?.[0]?.[0] ?? Math.max(0, this.#departure - now);
    const turn = turnsUp === undefined ? undefined : { up: turnsUp, at };
    return { to, path, turn, length: Math.max(path?.at(-1)?.[0] ?? 0, turn ? at + 2 * HALF_TURN : 0) };
  }

  perform({ to, path, turn }: Cue, length: number, now: number): void {
    if (to !== this.#transform) this.#put(to);
    if (path) {
      this.#departure = now + (path[0]?.[0] ?? 0);
      this.#flight = animate(this.#element, path, length, EASING);
    }
    if (turn) {
      this.#element.toggleAttribute('data-turning', true);
      (this.#flying ? fade : flip)(this.#element, turn.up, turn.at, length);
    }
    if (path || turn) this.#keepLayers(now + length);
    else if (now > (this.#busyUntil ?? Infinity)) this.#rest();
  }

  carry(transform: string): void {
    this.#keepLayers(0);
    this.#put(transform);
  }

  raise(level: number): void {
    this.#element.style.zIndex = String(level);
  }

  get #flying(): boolean {
    return this.#flight?.playState === 'running';
  }

  #present(): string | undefined {
    return this.#flying ? getComputedStyle(this.#element).transform : this.#transform;
  }

  #put(transform: string): void {
    this.#flight?.cancel();
    this.#flight = undefined;
    this.#element.style.transform = this.#transform = transform;
  }

  /** Compositor layers make motion cheap but cost every frame, so a card that has come to rest gives them up. */
  #keepLayers(until: number): void {
    if (this.#busyUntil === undefined) this.#element.style.willChange = 'transform';
    this.#busyUntil = Math.max(until, this.#busyUntil ?? 0);
  }

  #rest(): void {
    this.#busyUntil = undefined;
    this.#element.style.willChange = '';
    this.#element.removeAttribute('data-turning');
  }
}
