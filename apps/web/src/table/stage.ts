import { type Flight, GLIDE, planFlights, samePile, stackingOrder } from './motion.ts';
import type { Placement, Pose, Scene } from './scene.ts';

const EASING = 'cubic-bezier(0.25, 0.7, 0.3, 1)';

export function transformOf({ x, y, scale = 1, turn = 0 }: Pose): string {
  // A card between two pixels of the screen would be blurred.
  const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  return `translate(${snap(x)}px, ${snap(y)}px) rotate(${turn.toFixed(1)}deg) scale(${scale.toFixed(3)})`;
}

interface Actor {
  readonly element: HTMLElement;
  transform?: string;
  animation?: Animation;
  /** When its flight begins, which a card that turns over waits for. */
  departure?: number;
}

function keyframes(from: string, to: string, { via, duration }: Flight): Keyframe[] {
  const stops = via
    ? [via.arrive, via.leave].map((time) => ({ transform: transformOf(via.pose), offset: time / duration }))
    : [];
  return [{ transform: from }, ...stops, { transform: to }].map((frame) => ({ ...frame, easing: EASING }));
}

/**
 * Positions the cards' elements. An element's style always holds its final place, and an animation only shows the
 * way there, so cards settle however often they are interrupted.
 */
export class Stage {
  readonly #actors = new Map<number, Actor>();
  readonly #held = new Set<number>();
  #placed = new Map<number, Placement>();
  #levels = new Map<number, number>();

  /** Takes charge of a card's element, until the returned function is called. */
  enter(id: number, element: HTMLElement): () => void {
    this.#actors.set(id, { element });
    return () => this.#actors.delete(id);
  }

  draw(scene: Scene, strip: number, animate: boolean): void {
    const before = this.#placed;
    const flights = animate ? planFlights(before, scene, strip) : new Map<number, Flight>();
    this.#placed = new Map(scene.map((card) => [card.id, card]));
    this.#restack(scene, (card) => !samePile(before.get(card.id), card) || Boolean(card.raised));

    const now = performance.now();
    const moving = scene.flatMap((card) => {
      const actor = this.#actors.get(card.id);
      if (!actor) return [];
      const flight = flights.get(card.id);
      if (flight) actor.departure = now + flight.delay;
      if (card.up !== before.get(card.id)?.up) {
        actor.element.style.setProperty('--turn-delay', `${Math.max(0, Math.round((actor.departure ?? 0) - now))}ms`);
      }
      if (flight) this.#held.delete(card.id);
      const to = transformOf(card);
      if (to === actor.transform || this.#held.has(card.id)) return [];
      const unseen = card.buried && before.get(card.id)?.buried;
      return [{ actor, to, flight: animate && !unseen ? (flight ?? GLIDE) : undefined }];
    });

    // All reading comes before any writing, so that styles are worked out once.
    const starts = moving.map(({ actor }) =>
      actor.animation?.playState === 'running' ? getComputedStyle(actor.element).transform : actor.transform,
    );
    moving.forEach(({ actor, to, flight }, index) => {
      const from = starts[index];
      this.#put(actor, to);
      if (!flight || !from) return;
      const timing = { delay: flight.delay, duration: flight.duration, fill: 'backwards' } as const;
      actor.animation = actor.element.animate(keyframes(from, to, flight), timing);
    });
  }

  /** Carries cards at an offset from their places, until `release`. */
  hold(ids: readonly number[], offsetX: number, offsetY: number): void {
    if (this.#held.size === 0) {
      for (const id of ids) this.#held.add(id);
      this.#restack([...this.#placed.values()], (card) => this.#held.has(card.id));
    }
    for (const id of this.#held) {
      const [actor, card] = [this.#actors.get(id), this.#placed.get(id)];
      if (actor && card) this.#put(actor, transformOf({ x: card.x + offsetX, y: card.y + offsetY }));
    }
  }

  /** The next `draw` takes the cards from where they were let go. */
  release(): void {
    this.#held.clear();
  }

  #put(actor: Actor, transform: string): void {
    actor.animation?.cancel();
    actor.animation = undefined;
    actor.element.style.transform = actor.transform = transform;
  }

  #restack(scene: Scene, moved: (card: Placement) => boolean): void {
    const levels = stackingOrder(this.#levels, scene, moved);
    for (const [id, level] of levels) {
      const actor = this.#actors.get(id);
      if (actor && level !== this.#levels.get(id)) actor.element.style.zIndex = String(level);
    }
    this.#levels = levels;
  }
}
