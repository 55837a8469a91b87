import type { Race, Topic } from '@spinneret/protocol';
import { contestsAmong, findLargeContests } from '../../core/contests/contests.ts';
import type { Parts } from '../../core/core.ts';
import { type Client, playerOf } from '../../core/live/io.ts';
import { giveWay } from '../../platform/lanes.ts';
import { hashOf } from '../../platform/random.ts';
import { SECOND } from '../../platform/time.ts';
import { readRemovals, withRemoved } from './removals.ts';

/** At this pace a listener gets fewer bytes than the moves of a race of 50 would send. */
const STANDINGS_INTERVAL = 3 * SECOND;
/** How many listeners are served before others get a turn. It is a few milliseconds of work. */
const SLICE = 25;

interface LargeRace {
  /** Of its terms and its stage. */
  stage: string;
  /** Of all that was last sent, and who has had that. */
  digest?: string;
  told: WeakSet<Client>;
  /** When to send next, by this process's own clock. */
  sendAt: number;
  /** The start or the deadline, by the server's clock, which must not wait for that. */
  turnsAt: number;
}

function nextTurn({ status, startsAt, deadline }: Race): number {
  return (status === 'countdown' ? startsAt : status === 'running' ? deadline : null) ?? Infinity;
}

/**
 * Keeps this node's listeners to large races up to date. If each read the race at each join or ending, the work would
 * grow as the square of the racers. So the node reads it now and then, and sends each listener their own part.
 */
export class LargeRaces {
  private readonly races = new Map<string, LargeRace>();

  constructor(
    private readonly parts: Parts<'database' | 'direct' | 'io' | 'topics' | 'contests' | 'limits' | 'clock'>,
  ) {}

  /** Finds which races are large, and which of those have changed stage. It asks the database, so no news can be lost. */
  async look(): Promise<void> {
    const { direct, io, topics } = this.parts;
    const ids = contestsAmong(io.sockets.adapter.rooms.keys());
    const large = ids.length > 0 ? await findLargeContests(direct, ids) : [];
    const stages = new Map(large.map(({ id, digest }) => [id, digest]));
    for (const id of new Set([...this.races.keys(), ...stages.keys()])) {
      const [topic, stage]: [Topic, string | undefined] = [`race:${id}`, stages.get(id)];
      if (stage === this.races.get(id)?.stage) continue;
      if (stage) {
        this.races.set(id, { stage, told: new WeakSet(), sendAt: 0, turnsAt: Infinity });
        topics.muted.add(topic);
      } else {
        this.races.delete(id);
        topics.muted.delete(topic);
      }
      io.to(topic).emit('changed', topic);
    }
  }

  async sendDue(): Promise<void> {
    for (const [id, race] of this.races) {
      if (performance.now() < race.sendAt && this.parts.clock() < race.turnsAt) continue;
      Object.assign(race, { sendAt: performance.now() + STANDINGS_INTERVAL, turnsAt: Infinity });
      await this.send(id, race);
    }
  }

  private async send(id: string, race: LargeRace): Promise<void> {
    const { database, io, contests, limits } = this.parts;
    const view = await contests.one(id, null);
    if (!view) return;
    const removals = view.status === 'waiting' ? await readRemovals(database, view.contest) : [];
    const general = view.glance(null);
    race.turnsAt = nextTurn(general);
    await giveWay();
    const digest = hashOf(JSON.stringify([{ ...general, now: 0 }, view.racers(), removals]));
    if (digest !== race.digest) Object.assign(race, { digest, told: new WeakSet() });

    const topic: Topic = `race:${id}`;
    const bytes = JSON.stringify(general).length;
    const refused = new Set<string>();
    const clients = [...(io.sockets.adapter.rooms.get(topic) ?? [])].flatMap((id) => io.sockets.sockets.get(id) ?? []);
    for (const [index, client] of clients.filter((each) => !race.told.has(each)).entries()) {
      if (index % SLICE === 0) await giveWay();
      const { address } = client.data;
      // Counted apart from the address's answers, so that its racers can always get their cards.
      if (!refused.has(address))
        await limits.spend('sent', `${address} unasked`, bytes).catch(() => refused.add(address));
      if (refused.has(address)) continue;
      const viewerId = playerOf(client);
      client.emit('standings', topic, withRemoved(view.glance(viewerId), view, viewerId, removals));
      race.told.add(client);
    }
  }
}
