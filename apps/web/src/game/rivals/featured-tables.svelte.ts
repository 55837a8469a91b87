import { untrack } from 'svelte';
import { type Rival, inOrder } from './rival.ts';

/** The lead changes with almost every move at first. Tables that changed as often could not be followed by eye. */
const TURN = 10_000;

/** The ids of the games whose tables are shown: all if they fit, or else the leading ones in play. */
export class FeaturedTables {
  ids = $state.raw<string[]>([]);

  /** Make it while a component starts. */
  constructor(rivals: () => readonly Rival[], most: number) {
    const choose = (): void => {
      const ended = ({ game }: Rival): number => Number(game.status !== 'playing');
      const leading = inOrder(rivals()).toSorted((one, other) => ended(one) - ended(other));
      this.ids = leading.slice(0, most).map(({ game }) => game.id);
    };
    const count = $derived(rivals().length);
    $effect.pre(() => {
      untrack(choose);
      const timer = count > most ? setInterval(choose, TURN) : undefined;
      return () => clearInterval(timer);
    });
  }
}
