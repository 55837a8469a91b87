import { DIFFICULTIES, VARIANTS, type Variant, type VariantId } from '@spinneret/engine';
import type { Achievements } from '@spinneret/protocol';
import type { CountedResult } from '../../core/games/history.ts';

type Step = NonNullable<Achievements['nextStep']>;
type Played = Pick<CountedResult, 'variant' | 'difficulty' | 'status' | 'hints'>;

/** A player is ready after so many wins among so many latest games, each with at most so many hints. */
const [WINS, LATEST, MOST_HINTS] = [3, 5, 10];
/** Someone who passes the step over twice hears of it only now and then. */
const [FIRST_OFFERS, WINS_BETWEEN_OFFERS] = [2, 10];

const suitCount = ({ suits }: Variant): number => new Set(suits).size;

function withMoreSuits(variant: Variant): Variant | undefined {
  const rulesOf = (each: Variant): string => JSON.stringify({ ...each, id: null, suits: null });
  return Object.values(VARIANTS).find(
    (other) => rulesOf(other) === rulesOf(variant) && suitCount(other) > suitCount(variant),
  );
}

/** The next grade of the same game. After the hardest, or an ungraded deal, an easy deal with more suits. */
function stepAfter({ variant, difficulty }: Played): Step | undefined {
  const harder = difficulty && DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
  if (harder) return { variant: variant as VariantId, difficulty: harder };
  const next = withMoreSuits(VARIANTS[variant as VariantId]);
  return next && { variant: next.id, difficulty: DIFFICULTIES[0] };
}

/** Whether a game shows that its player has found a step already. */
function reaches({ variant, difficulty }: Played, step: Step): boolean {
  const grade = difficulty ? DIFFICULTIES.indexOf(difficulty) : 0;
  return variant === step.variant && grade >= DIFFICULTIES.indexOf(step.difficulty);
}

const isOwnWin = ({ status, hints }: Played): boolean => status === 'won' && (hints ?? 0) <= MOST_HINTS;

/** What to suggest after the last of a player's games, if anything is due. */
export function nextStepAfter(games: readonly Played[]): Step | null {
  const last = games.at(-1);
  const step = last && isOwnWin(last) && stepAfter(last);
  if (!step || games.some((game) => reaches(game, step))) return null;
  const wins = games
    .filter((game) => game.variant === last.variant && game.difficulty === last.difficulty)
    .map(isOwnWin);
  const ready = wins.map(
    (won, index) => won && wins.slice(Math.max(0, index + 1 - LATEST), index + 1).filter(Boolean).length >= WINS,
  );
  const times = ready.filter(Boolean).length;
  return ready.at(-1) && (times <= FIRST_OFFERS || times % WINS_BETWEEN_OFFERS === 0) ? step : null;
}
