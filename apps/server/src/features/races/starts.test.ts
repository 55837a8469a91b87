import { MAX_SCHEDULE_DAYS } from '@spinneret/protocol';
import { describe, expect, it } from 'vitest';
import { contestHooks } from '../../core/contests/hooks.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/time.ts';
import { stockDeal, variant } from '../../testing/games.ts';
import { refusedWith, useServer } from '../../testing/server.ts';
import { Lobbies } from './lobbies.ts';
import { Starts } from './starts.ts';

const server = useServer();
/** What another node has of its own. */
const anotherNode = () => new Starts(new Lobbies(server.services), server.services);

async function lobby(body: object, guests = 1) {
  const host = await server.player();
  const params = { id: (await host.api('POST /races', { body: { variant, ...body } })).id };
  const join = async () => (await server.player()).api('POST /races/:id/players', { params, body: {} });
  for (let count = 0; count < guests; count++) await join();
  return { host, params, join, look: () => server.stranger.api('GET /races/:id', { params }) };
}

describe("the host's start", () => {
  it('takes the terms that it carries', async () => {
    const { host, params } = await lobby({ variant: 'spider-1' });
    stockDeal(server);
    const body = { variant, undoAllowed: false, timeLimit: 60 } as const;
    const race = await host.api('POST /races/:id/start', { params, body });
    expect(race).toMatchObject({ ...body, deadline: race.startsAt + MINUTE });
    const games = await server.services.database.game.findMany({ where: { entrant: { contestId: race.id } } });
    expect(games).toMatchObject(Array(2).fill({ variant, undoAllowed: false }));
  });

  it('takes one deal, however often it is sent at once', async () => {
    const { host, params } = await lobby({});
    const [spare] = [stockDeal(server), stockDeal(server)];
    const sent = Array.from({ length: 135 }, () => host.api('POST /races/:id/start', { params, body: {} }));
    expect(new Set((await Promise.all(sent)).map(({ startsAt }) => startsAt)).size).toBe(1);
    expect(await server.services.readyDeals.take(variant)).toBe(spare);
  });
});

describe('a start that is set ahead', () => {
  it('must lie in the coming weeks', async () => {
    for (const ahead of [0, MAX_SCHEDULE_DAYS * DAY + 1]) {
      await expect(lobby({ scheduledAt: server.now + ahead })).rejects.toEqual(refusedWith(400, /30 days/));
    }
  });

  it('keeps its lobby, code and host until then, and comes once, on time, however many nodes run', async () => {
    const scheduledAt = server.now + 3 * DAY;
    const { host, look, join, params } = await lobby({ scheduledAt });
    server.now = scheduledAt - MINUTE;
    await contestHooks.cleanUp(server.services.database, server.now);
    await join();
    await server.runJobs();
    expect(await look()).toMatchObject({ status: 'waiting', hostId: host.id, code: expect.any(String), scheduledAt });

    const nodes = [anotherNode(), anotherNode()];
    for (let count = 0; count <= nodes.length; count++) stockDeal(server);
    server.now = scheduledAt - 10 * SECOND;
    await Promise.all([server.runJobs(), ...nodes.map((node) => node.onSchedule(params.id))]);
    expect(await look()).toMatchObject({ status: 'countdown', startsAt: scheduledAt });
    expect(await server.services.database.game.count({ where: { beganAt: new Date(scheduledAt) } })).toBe(3);
  });

  it('waits a little for a second racer, and then starts by itself', async () => {
    const { look, join } = await lobby({ scheduledAt: server.now + HOUR }, 0);
    server.now += HOUR + MINUTE;
    await server.runJobs();
    expect((await look()).status).toBe('waiting');
    stockDeal(server);
    await join();
    await server.runJobs();
    expect((await look()).startsAt).toBe(server.now + 4 * SECOND);
  });

  it('is left to the host if it was missed by long, or taken back', async () => {
    const missed = await lobby({ scheduledAt: server.now + HOUR });
    const takenBack = await lobby({ scheduledAt: server.now + 2 * HOUR });
    await takenBack.host.api('PATCH /races/:id', { params: takenBack.params, body: { scheduledAt: null } });
    server.now += 2 * HOUR;
    await server.runJobs();
    expect([(await missed.look()).status, (await takenBack.look()).status]).toEqual(['waiting', 'waiting']);
  });
});
