import { type Variant, type View, viewOfPosition } from '@spinneret/engine';
import type { Model } from '@spinneret/solver/bench';
import { dealOf } from '../games.ts';
import { type Episode, playEpisode } from './self-play.ts';

/** The share of episodes that begin in the middle of an earlier one, where its end was most in doubt. */
const RESTARTS = 0.4;
const FEWEST_VIEWS = 50;
const KEPT_VIEWS = 3000;

/** One game's part in the training. */
export class Course {
  episodes = 0;
  positions = 0;
  private readonly views: View[] = [];

  constructor(
    readonly variant: Variant,
    /** Of all the positions, against the other courses' shares. */
    readonly share: number,
    private readonly series: string,
  ) {}

  play(model: Model, random: () => number): Episode {
    const { variant, views } = this;
    const restarts = views.length > FEWEST_VIEWS && random() < RESTARTS;
    const start = restarts
      ? views[Math.floor(random() * views.length)]!
      : viewOfPosition(dealOf(variant, this.series, this.episodes));
    const episode = playEpisode(variant, start, model, random, (view, chance) => {
      if (!restarts && random() < RESTARTS * chance * (1 - chance)) views.push(view);
    });
    views.splice(0, views.length - KEPT_VIEWS);
    this.episodes++;
    this.positions += episode.steps.reduce((sum, step) => sum + step.trials.length, 1);
    return episode;
  }
}
