import type { VariantId } from '@spinneret/engine';
import { randomNumbers } from '../search/random.ts';
import learned from './model.json' with { type: 'json' };
import { Network, bytesOf } from './network.ts';

export interface GameFit {
  /** The game's rows in the network. */
  readonly slot: number;
  /** Hints think longer than the network's own games did, so their log-odds of a win are `scale` × its + `shift`. */
  readonly scale: number;
  readonly shift: number;
}

/** The form of model.json, which `npm run train` writes. */
export interface StoredModel {
  readonly games: Readonly<Record<VariantId, GameFit>>;
  /** Each weight is a 16-bit whole number of these. */
  readonly step: number;
  readonly weights: string;
}

export interface Model {
  readonly network: Network;
  readonly games: StoredModel['games'];
}

export const STORED_MODEL: StoredModel = learned;

function openModel({ games, step, weights }: StoredModel): Model {
  const network = new Network();
  network.weights.set(Float32Array.from(new Int16Array(bytesOf(weights).buffer), (steps) => steps * step));
  return { network, games };
}

let shipped: Model | undefined;

export function shippedModel(): Model {
  return (shipped ??= openModel(STORED_MODEL));
}

/** The shipped model with each weight moved by up to `share` of itself. It plays nearly as well, but not alike. */
export function shakenModel(seed: number, share: number): Model {
  const { network, games } = openModel(STORED_MODEL);
  const random = randomNumbers(seed);
  network.weights.set(network.weights.map((weight) => weight * (1 + share * (2 * random() - 1))));
  return { network, games };
}

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
