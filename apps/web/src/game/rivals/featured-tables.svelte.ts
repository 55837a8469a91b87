import type { GameSummary } from '@spinneret/protocol';
import { untrack } from 'svelte';
import { type Rival, inOrder } from './rival.ts';

/** The lead changes with almost every move at first. Tables that changed as often could not be followed by eye. */
const TURN = 10_000;

/** The games whose tables are shown: all if they fit, or else the leading ones in play. */
export class FeaturedTables {
  #chosen = $state.raw<GameSummary[]>([]);

  /** Make it while a component starts. */
  constructor(
    private readonly rivals: () => readonly Rival[],
    most: number,
  ) {
    const choose = (): void => {
      const ended = ({ game }: Rival): number => Number(game.status !== 'playing');
      const leading = inOrder(rivals()).toSorted((one, other) => ended(one) - ended(other));
      this.#chosen = leading.slice(0, most).map(({ game }) => game);
    };
    const count = $derived(rivals().length);
    $effect.pre(() => {
      untrack(choose);
      const timer = count > most ? setInterval(choose, TURN) : undefined;
      return () => clearInterval(timer);
    });
  }

  /** With one more in place of the last, if it is asked for. A table stays though its racer is no longer among the rivals. */
  games(wanted?: GameSummary): GameSummary[] {
    const others = this.#chosen.filter(({ id }) => id !== wanted?.id);
    const shown = [...(wanted ? [wanted] : []), ...others].slice(0, this.#chosen.length);
    const listed = this.rivals().map(({ game }) => game);
    const among = (games: GameSummary[], { id }: GameSummary): boolean => games.some((game) => game.id === id);
    return [...listed.filter((game) => among(shown, game)), ...shown.filter((game) => !among(listed, game))];
  }
}
