import type { Progress } from '@spinneret/engine';
import type { GameSummary } from '@spinneret/protocol';

/** A game of four-suit Spider, by a player whose id is their name. */
export function summaryOf(name: string, given: Partial<GameSummary & Progress> = {}): GameSummary {
  const won = given.status === 'won';
  const { sets = won ? 8 : 0, turned = won ? 44 : 0, score = 500 } = given;
  return {
    id: `game of ${name}`,
    variant: 'spider-4',
    seq: 1,
    status: 'playing',
    score,
    undos: 0,
    ranked: false,
    player: { id: name, name },
    origin: 'new',
    cameFrom: null,
    difficulty: null,
    progress: { sets, turned, hidden: 44 - turned, stock: 0, dealsLeft: 0, score },
    hints: 0,
    marks: [],
    beganAt: 0,
    duration: 0,
    ...given,
  };
}
