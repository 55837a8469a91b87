import { VARIANTS, VARIANT_IDS, type VariantId, isWhollyOpen } from '@spinneret/engine';
import { type Model, Network, STORED_MODEL, randomNumbers } from '@spinneret/solver/bench';
import { Course } from './course.ts';
import { Learner, type Lesson, freshWeights } from './learner.ts';
import { lessonsOf } from './lessons.ts';
import { type Episode, shuffled } from './self-play.ts';

/** The games that are played most, or are hardest, get the most positions. The others learn much from them. */
const SHARES: Partial<Record<VariantId, number>> = {
  'spider-1': 4,
  'spider-2': 13,
  'spider-4': 22,
  tarantula: 10,
  'black-widow': 2,
  spiderette: 3,
};
const POSITIONS_A_ROUND = 10_000;
/** Nothing is studied before this round, since the luck of the first few games would be learned. */
const FIRST_STUDY = 10;
/** A round studies this many times, each time with fresh targets. */
const STUDIES = 2;
const LESSONS_A_STUDY = 24_576;
const KEPT_EPISODES = 14_000;
const FIRST_RATE = 0.0008;
const LAST_RATE = 0.0001;

interface Progress {
  readonly round: number;
  readonly model: Model;
  readonly courses: Course[];
}

/** Learns on from some weights, or from random ones. Yields the model after each round of playing and studying. */
export function* train(seed: number, rounds: number, start?: Float32Array): Generator<Progress> {
  const random = randomNumbers(seed);
  const weights = start ?? freshWeights(random);
  const learner = new Learner(weights);
  const model: Model = { network: new Network(), games: STORED_MODEL.games };
  model.network.weights.set(weights);
  const courses = VARIANT_IDS.filter((id) => !isWhollyOpen(VARIANTS[id])).map(
    (id) => new Course(VARIANTS[id], SHARES[id] ?? 1, `training-${seed}`),
  );
  const positions = (): number => courses.reduce((sum, course) => sum + course.positions, 0);
  const episodes: Episode[] = [];

  for (let round = 1; round <= rounds; round++) {
    while (positions() < round * POSITIONS_A_ROUND) {
      const behind = courses.reduce((a, b) => (b.positions / b.share < a.positions / a.share ? b : a));
      episodes.push(behind.play(model, random));
    }
    episodes.splice(0, episodes.length - KEPT_EPISODES);
    const rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * round) / rounds;
    for (let study = 0; study < STUDIES && round >= FIRST_STUDY; study++) {
      const lessons: Lesson[] = [];
      while (lessons.length < LESSONS_A_STUDY) {
        // Later games were played better, so they are drawn more often.
        lessons.push(...lessonsOf(episodes[Math.floor(Math.sqrt(random()) * episodes.length)]!, model.network));
      }
      learner.study(shuffled(lessons, random), rate, model.network.weights);
    }
    yield { round, model, courses };
  }
}
