import type { z } from 'zod';
import { accuracyRoutes } from './accuracy.ts';
import { analyseRoutes } from './analyse.ts';
import { boardRoutes } from './boards.ts';
import { challengeRoutes } from './challenges.ts';
import { clubRoutes } from './clubs.ts';
import { dailyRoutes } from './dailies.ts';
import { gameRoutes } from './games.ts';
import { moderationRoutes } from './moderation.ts';
import { offlineRoutes } from './offline.ts';
import { pairingRoutes } from './pairing.ts';
import { playerRoutes } from './players.ts';
import { puzzleRoutes } from './puzzles.ts';
import { raceRoutes, watchRoutes } from './races.ts';
import { reminderRoutes } from './reminders.ts';

export const routes = {
  ...playerRoutes,
  ...accuracyRoutes,
  ...gameRoutes,
  ...offlineRoutes,
  ...analyseRoutes,
  ...dailyRoutes,
  ...puzzleRoutes,
  ...boardRoutes,
  ...raceRoutes,
  ...pairingRoutes,
  ...challengeRoutes,
  ...clubRoutes,
  ...reminderRoutes,
  ...watchRoutes,
  ...moderationRoutes,
};

export type RouteName = keyof typeof routes;

type Schemas<Name extends RouteName> = (typeof routes)[Name];

/** The parts of a request as the server has them, after checking. */
export type RequestOf<Name extends RouteName> = {
  [Part in keyof Schemas<Name> & ('params' | 'query' | 'body')]: z.output<Schemas<Name>[Part]>;
};

/** The parts of a request as a client gives them. */
export type CallOf<Name extends RouteName> = {
  [Part in keyof Schemas<Name> & ('params' | 'body')]: z.input<Schemas<Name>[Part]>;
} & { [Part in keyof Schemas<Name> & 'query']?: Partial<z.output<Schemas<Name>[Part]>> };

export type ReplyOf<Name extends RouteName> = z.output<Schemas<Name>['reply']>;
