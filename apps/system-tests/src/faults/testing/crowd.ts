import { setTimeout } from 'node:timers/promises';
import type { LiveGame, LiveState } from '@spinneret/client';
import { type Action, awaitsFaces, formatAction, legalPlays, parseAction, unwrap } from '@spinneret/engine';
import type { SeenEntry } from '@spinneret/engine';
import { randomNumbers } from '@spinneret/solver/bench';
import type { Cluster } from './cluster.ts';
import { EASY, type Person, newPlayer, patiently, settled, solutionOf, visit } from './people.ts';

/** One game as its player and its watcher knew it. */
export interface Witnessed {
  id: string;
  /** Every action that the player made. */
  made: string[];
  /** Each entry as it was when first acknowledged. */
  acknowledged: SeenEntry[];
  player: LiveState;
  watcher: LiveState;
}

const VARIANTS = ['spider-4', 'spider-2', 'tarantula'] as const;
const MAX_AHEAD = 8;

/** Players who play seeded games without a pause, each with a watcher, until they are told to stop. */
export class Crowd {
  readonly games: Witnessed[] = [];
  acknowledged = 0;
  stopping = false;

  constructor(private readonly cluster: Cluster) {}

  async playAlone(seed: number) {
    const random = randomNumbers(seed);
    const player = await patiently(() => newPlayer(this.cluster.url));
    const watcher = visit(this.cluster.url);
    for (let round = seed; !this.stopping; round++) {
      // A win must be on the server's own deal to rank, so only the other deals follow from the seed.
      const toWin = round % 2 === 0;
      const body = toWin ? { variant: EASY } : { variant: VARIANTS[round % 3]!, seed: `${seed} ${round}` };
      const { id } = await patiently(() => player.api('POST /games', { body }));
      await this.playGame(id, player, watcher, random, toWin);
    }
  }

  async race(seed: number) {
    const { url } = this.cluster;
    const [host, guest] = [await patiently(() => newPlayer(url)), await patiently(() => newPlayer(url))];
    const watcher = visit(url);
    const randoms = [randomNumbers(seed), randomNumbers(seed + 1)];
    while (!this.stopping) {
      let race = await patiently(() => host.api('POST /races', { body: { variant: EASY } }));
      const request = { params: { id: race.id }, body: {} };
      await patiently(() => guest.api('POST /races/:id/players', request));
      await patiently(() => host.api('POST /races/:id/start', request));
      while (race.status !== 'running') {
        await setTimeout(250);
        race = await patiently(() => host.api('GET /races/:id', { params: request.params }));
      }
      await Promise.all(
        [host, guest].map((racer, seat) =>
          this.playGame(race.players[seat]!.gameId!, racer, watcher, randoms[seat]!, seat === 1),
        ),
      );
    }
  }

  /** Wanders for a while, and then resigns, or goes back to the start and wins. */
  private async playGame(id: string, player: Person, watcher: Person, random: () => number, toWin: boolean) {
    const [live, watched] = await Promise.all([player.follow(id), watcher.follow(id)]);
    const made: string[] = [];
    const acknowledged: SeenEntry[] = [];
    live.subscribe(({ log }) => {
      const fresh = log!.entries.slice(acknowledged.length);
      acknowledged.push(...fresh);
      this.acknowledged += fresh.length;
    });
    const take = async (choose: () => Action) => {
      await setTimeout(random() * 30);
      await live.until(({ game, pending }) => pending < MAX_AHEAD && !awaitsFaces(game!.table));
      const action = choose();
      unwrap(live.act(action));
      made.push(formatAction(action));
    };

    for (let left = 30 + random() * 150; left > 0 && !this.stopping; left--) await take(() => wander(live, random));
    if (toWin && !this.stopping) {
      const solution = await this.solution(id);
      while (live.state.game!.done) await take(() => ({ kind: 'undo' }));
      for (const action of solution) await take(() => unwrap(parseAction(action)));
    } else if (!this.stopping) {
      await take(() => ({ kind: 'resign' }));
    }
    const state = await settled(live);
    const seen = await watched.until(({ details }) => details!.seq >= state.details!.seq);
    this.games.push({ id, made, acknowledged, player: state, watcher: seen });
    live.close();
    watched.close();
  }

  /** The test looks behind the cards, whenever Postgres is there to be asked. */
  private async solution(id: string): Promise<string[]> {
    for (;;) {
      const solution = await solutionOf(this.cluster.postgres, id).catch(() => setTimeout(100));
      if (solution || this.stopping) return solution ?? [];
    }
  }
}

function wander(live: LiveGame, random: () => number): Action {
  const { variant, table, done, undone } = live.state.game!;
  const plays = legalPlays(variant, table);
  const dice = random();
  if (undone && dice < 0.1) return { kind: 'redo' };
  if (done && (dice < 0.3 || plays.length === 0)) return { kind: 'undo' };
  return plays[Math.floor(random() * plays.length)]!;
}
