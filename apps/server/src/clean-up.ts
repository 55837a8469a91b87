import type { Database } from './database/database.ts';
import { LOBBY_LIFETIME } from './races/races.ts';
import { DAY } from './time.ts';

const VISITOR_LIFETIME = 30 * DAY;

/** Removes what nobody can come back to. */
export async function cleanUp(database: Database, now: number): Promise<void> {
  const old = { createdAt: { lt: new Date(now - LOBBY_LIFETIME) } };
  await database.race.deleteMany({ where: { ...old, startsAt: null } });
  await database.race.updateMany({ where: { ...old, code: { not: null } }, data: { code: null } });
  await database.code.deleteMany({ where: { expiresAt: { lt: new Date(now) } } });

  const longAgo = new Date(now - VISITOR_LIFETIME);
  await database.player.deleteMany({
    where: {
      createdAt: { lt: longAgo },
      games: { none: { OR: [{ plays: { gt: 0 } }, { beganAt: { gte: longAgo } }] } },
      racers: { none: {} },
      codes: { none: {} },
    },
  });
  await database.deal.deleteMany({ where: { games: { none: {} }, dailies: { none: {} }, races: { none: {} } } });
}
