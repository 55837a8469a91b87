import { setTimeout } from 'node:timers/promises';
import { API_PREFIX, MAX_RACERS, type Race } from '@spinneret/protocol';
import { BarePlayer } from './bare-player.ts';
import { VARIANT } from './choices.ts';
import { gather, takeTurns } from './crowds.ts';
import { type Figure, percentile } from './figures.ts';
import { Player } from './player.ts';
import type { Stage } from './stage.ts';
import { processorTimeOf } from './usage.ts';

/** The default limits are on, and any refusal ends the run. */
export const RACE_SETTINGS = { RATE_LIMIT: 'on', TRUSTED_PROXIES: '1' };

const INTERVAL = 2000;
/** So many of the racers share one address. */
const LIBRARY = 300;
/** They play games of their own, from before the start until after the end. */
const OTHERS = 100;

/** Does what a race's page does, and notes when its cards and its place come. */
class BareRacer {
  cardsAt: number | undefined;
  placeAt: number | undefined;
  bytes = 0;
  player!: BarePlayer;
  private following = false;
  private readonly headers: Record<string, string>;

  constructor(
    private readonly url: string,
    seat: number,
  ) {
    this.headers = { 'x-forwarded-for': seat < LIBRARY ? 'library' : `home-${seat}` };
  }

  async send<Reply = Race>(method: string, path: string, body?: object): Promise<Reply> {
    const { url, headers } = this;
    const response = await fetch(url + API_PREFIX + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path} was refused: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  async arrive(): Promise<void> {
    const { token } = await this.send<{ token: string }>('POST', '/players', {});
    this.headers.authorization = `Bearer ${token}`;
    this.player = new BarePlayer({ url: this.url, token });
    await this.player.connect(this.headers, (frame) => void this.hear(frame));
  }

  async join(id: string): Promise<void> {
    await this.send('GET', `/races/${id}`);
    await this.player.ask('subscribe', `race:${id}`);
    await this.send('POST', `/races/${id}/players`, {});
  }

  private async hear(frame: string): Promise<void> {
    this.bytes += frame.length;
    const [name, , race] = JSON.parse(frame) as [string, unknown, Race];
    if (name === 'stale') await this.player.follow();
    if (name !== 'standings') return;
    if (race.status === 'finished' && race.own?.place) this.placeAt ??= Date.now();
    if (!race.own?.gameId || this.following) return;
    this.following = true;
    await this.player.follow(race.own.gameId);
    if (this.player.playing) this.cardsAt = Date.now();
  }
}

/** Waits until every racer has noted a time, and gives the last. */
async function lastOf(racers: BareRacer[], noted: 'cardsAt' | 'placeAt'): Promise<number> {
  while (racers.some((racer) => racer[noted] === undefined)) await setTimeout(20);
  return Math.max(...racers.map((racer) => racer[noted]!));
}

/** A full race in which everyone moves every two seconds, until its time limit ends all their games at once. */
export async function measureRace(stage: Stage, seconds = 60): Promise<Figure[]> {
  const spent: Figure[] = [];
  let before = [0, 0];
  function noteSpent(phase?: string): void {
    const now = [stage.serverPid, stage.postgresPid].map(processorTimeOf);
    for (const [index, name] of phase ? ['server', 'Postgres'].entries() : []) {
      spent.push({
        measure: `Processor time ${phase}, ${name}`,
        value: (now[index]! - before[index]!) / 1e6,
        unit: 's',
      });
    }
    before = now;
  }

  const others = await gather(OTHERS, () => stage.admit(Player.arrive(stage.url)));
  const racers = Array.from({ length: MAX_RACERS }, (_, seat) => new BareRacer(stage.url, seat));
  await gather(MAX_RACERS, (seat) => racers[seat]!.arrive());
  stage.atEnd(() => racers.forEach(({ player }) => player.leave()));
  const host = racers[0]!;
  const { id } = await host.send('POST', '/races', { variant: VARIANT.id, timeLimit: seconds });
  noteSpent();
  await gather(MAX_RACERS, (seat) => racers[seat]!.join(id));
  noteSpent('for all to join');

  const [racersMoves, othersMoves]: [number[], number[]] = [[], []];
  let over = false;
  const othersPlaying = (async () => {
    while (!over) {
      await takeTurns(others, { interval: INTERVAL, seconds: INTERVAL / 1000 }, async (player, due) => {
        await player.takeTurn();
        othersMoves.push(performance.now() - due);
        await player.replaceEndedGame();
      });
    }
  })();

  const { startsAt, deadline } = await host.send('POST', `/races/${id}/start`, {});
  await setTimeout(startsAt! - Date.now());
  noteSpent('for the countdown');
  const cards = (await lastOf(racers, 'cardsAt')) - startsAt!;
  noteSpent('for the cards');

  for (const racer of racers) racer.bytes = 0;
  // A move that came after the deadline would be refused.
  const pace = { interval: INTERVAL, seconds: (deadline! - Date.now() - 1.5 * INTERVAL) / 1000 };
  await takeTurns(racers, pace, async ({ player }, due) => {
    if (!player.playing) return;
    // A turn that a stall has pushed up to the deadline is left out, and counts as slow.
    if (Date.now() < deadline! - INTERVAL) await player.takeTurn();
    racersMoves.push(performance.now() - due);
  });
  const bytes = Math.max(...racers.map((racer) => racer.bytes)) / pace.seconds;
  noteSpent(`for ${racersMoves.length} moves in ${Math.round(pace.seconds)} s`);

  const places = (await lastOf(racers, 'placeAt')) - deadline!;
  noteSpent('for the end');
  over = true;
  await othersPlaying;

  return [
    { measure: `All ${MAX_RACERS} racers have their cards, after the start`, value: cards, unit: 'ms', atMost: 2000 },
    {
      measure: "A racer's move is acknowledged, 99th percentile",
      value: percentile(racersMoves, 0.99),
      unit: 'ms',
      atMost: 100,
    },
    { measure: "Another player's, 99th percentile", value: percentile(othersMoves, 0.99), unit: 'ms', atMost: 100 },
    { measure: 'All have their places, after the time limit', value: places, unit: 'ms', atMost: 5000 },
    { measure: 'News sent to a racer, at most', value: bytes, unit: 'bytes a second' },
    ...spent,
  ];
}
