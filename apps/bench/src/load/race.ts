import { setTimeout } from 'node:timers/promises';
import { type Api, Connection, createApi } from '@spinneret/client';
import { MAX_RACERS } from '@spinneret/protocol';
import { VARIANT } from './choices.ts';
import { gather, takeTurns } from './crowds.ts';
import { type Figure, median, percentile } from './figures.ts';
import { Player, follow } from './player.ts';
import type { Stage } from './stage.ts';
import { processorTimeOf } from './usage.ts';

const INTERVAL = 1000;

/** Reads the race at each change, one read at a time. A page asks less often than this. */
function keepReading(api: Api, connection: Connection, id: string, onRead: () => void): void {
  let latest: Promise<unknown> = Promise.resolve();
  let queued = false;
  connection.listen(`race:${id}`, () => {
    if (queued) return;
    queued = true;
    latest = latest.then(() => {
      queued = false;
      // The last reads are cut off when the server stops.
      return api('GET /races/:id', { params: { id } }).then(onRead, () => undefined);
    });
  });
}

/** A full race in which everyone moves once a second. In its second half they resign in turn, and all read each ending. */
export async function measureRace(stage: Stage, seconds = 60): Promise<Figure[]> {
  const { url } = stage;
  const racers = await gather(MAX_RACERS, async () => {
    const { id, token } = await createApi({ url })('POST /players', { body: {} });
    const connection = new Connection({ url, token });
    stage.atEnd(() => connection.close());
    return { id, connection, api: createApi({ url, token }) };
  });
  const host = racers[0]!.api;
  const params = { id: (await host('POST /races', { body: { variant: VARIANT.id } })).id };
  let reads = 0;
  for (const { api } of racers) await api('POST /races/:id/players', { params, body: {} });
  for (const { api, connection } of racers) keepReading(api, connection, params.id, () => reads++);
  let race = await host('POST /races/:id/start', { params, body: {} });
  while (race.status === 'countdown') {
    await setTimeout(race.startsAt! - race.now);
    race = await host('GET /races/:id', { params });
  }
  const players = await gather(MAX_RACERS, async (seat) => {
    const { id, api, connection } = racers[seat]!;
    const { gameId } = race.players.find(({ player }) => player.id === id)!;
    const lastTurn = Math.floor((seconds / 2) * (1 + seat / MAX_RACERS));
    return { lastTurn, player: new Player(api, connection, await follow(connection, gameId!)) };
  });

  const [moves, endings]: [number[], number[]] = [[], []];
  const before = { reads, server: processorTimeOf(stage.serverPid), postgres: processorTimeOf(stage.postgresPid) };
  await takeTurns(players, { interval: INTERVAL, seconds }, async ({ player, lastTurn }, due) => {
    if (player.seq > lastTurn) return;
    const resigning = player.seq === lastTurn;
    await player.act(resigning ? { kind: 'resign' } : undefined);
    (resigning ? endings : moves).push(performance.now() - due);
  });
  const share = (pid: number, since: number): number => (processorTimeOf(pid) - since) / seconds / 10_000;
  if ((await host('GET /races/:id', { params })).status !== 'finished') throw new Error('The race did not finish.');
  return [
    { measure: `Moves by ${MAX_RACERS} racers`, value: moves.length, unit: '' },
    { measure: 'Requests for the race', value: reads - before.reads, unit: '' },
    { measure: 'A move is acknowledged, median', value: median(moves), unit: 'ms' },
    { measure: 'The same, 99th percentile', value: percentile(moves, 0.99), unit: 'ms', atMost: 100 },
    { measure: 'An ending is acknowledged, median', value: median(endings), unit: 'ms' },
    {
      measure: 'Any action, 99th percentile',
      value: percentile([...moves, ...endings], 0.99),
      unit: 'ms',
      atMost: 100,
    },
    { measure: 'Load, server', value: share(stage.serverPid, before.server), unit: '% of a core' },
    { measure: 'Load, Postgres', value: share(stage.postgresPid, before.postgres), unit: '% of a core' },
  ];
}
