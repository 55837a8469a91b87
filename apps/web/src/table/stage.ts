import { Actor, type Cue, transformOf } from './actor.ts';
import { type Flight, GLIDE, planFlights, samePile, stackingOrder } from './motion.ts';
import type { Placement, Scene } from './scene.ts';

/** Directs the cards' elements from one scene to the next. */
export class Stage {
  readonly #actors = new Map<number, Actor>();
  readonly #held = new Set<number>();
  #placed = new Map<number, Placement>();
  #levels = new Map<number, number>();

  /** Takes charge of a card's element, until the returned function is called. */
  enter(id: number, element: HTMLElement): () => void {
    this.#actors.set(id, new Actor(element));
    return () => this.#actors.delete(id);
  }

  draw(scene: Scene, strip: number, animate: boolean): void {
    const before = this.#placed;
    const flights = animate ? planFlights(before, scene, strip) : new Map<number, Flight>();
    this.#placed = new Map(scene.map((card) => [card.id, card]));

    // All reading comes before any writing, so that styles are worked out once.
    const now = performance.now();
    const cues = scene.flatMap((card): [Actor, Cue][] => {
      const [actor, earlier] = [this.#actors.get(card.id), before.get(card.id)];
      if (!actor) return [];
      if (flights.has(card.id)) this.#held.delete(card.id);
      if (this.#held.has(card.id)) return [];
      const unseen = card.buried && earlier?.buried;
      const flight = animate && !unseen ? (flights.get(card.id) ?? GLIDE) : undefined;
      const turns = animate && earlier && card.up !== earlier.up;
      return [[actor, actor.cue(transformOf(card), flight, turns ? card.up : undefined, now)]];
    });

    this.#restack(scene, (card) => !samePile(before.get(card.id), card) || Boolean(card.raised));
    const length = Math.max(0, ...cues.map(([, cue]) => cue.length));
    for (const [actor, cue] of cues) actor.perform(cue, length, now);
  }

  /** Carries cards at an offset from their places, until `release`. */
  hold(ids: readonly number[], offsetX: number, offsetY: number): void {
    if (this.#held.size === 0) {
      for (const id of ids) this.#held.add(id);
      this.#restack([...this.#placed.values()], (card) => this.#held.has(card.id));
    }
    for (const id of this.#held) {
      const card = this.#placed.get(id);
      if (card) this.#actors.get(id)?.carry(transformOf({ x: card.x + offsetX, y: card.y + offsetY }));
    }
  }

  /** The next `draw` takes the cards from where they were let go. */
  release(): void {
    this.#held.clear();
  }

  #restack(scene: Scene, moved: (card: Placement) => boolean): void {
    const levels = stackingOrder(this.#levels, scene, moved);
    for (const [id, level] of levels) if (level !== this.#levels.get(id)) this.#actors.get(id)?.raise(level);
    this.#levels = levels;
  }
}
