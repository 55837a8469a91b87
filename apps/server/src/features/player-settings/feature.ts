import { MAX_SETTINGS, type PlayerSettings } from '@spinneret/protocol';
import type { Feature } from '../../core/core.ts';
import { lockAsker } from '../../core/players/locks.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';

async function read(transaction: Transaction, playerId: string): Promise<PlayerSettings> {
  return ((await transaction.playerSettings.findUnique({ where: { playerId } }))?.chosen ?? {}) as PlayerSettings;
}

async function store(transaction: Transaction, playerId: string, chosen: PlayerSettings): Promise<void> {
  await transaction.playerSettings.upsert({ where: { playerId }, create: { playerId, chosen }, update: { chosen } });
}

/** The pages store none for a player who has always had their browser's. */
export async function chosenLanguageOf(database: Transaction, playerId: string): Promise<string | undefined> {
  const { language } = await read(database, playerId);
  return typeof language === 'string' ? language : undefined;
}

/** Keeps a copy of what the pages store, since a browser may erase its own, and another device has none. */
export const playerSettings: Feature = {
  hooks: {
    // Where both have made a choice, that of the player who stays holds.
    async mergePlayers(transaction, fromId, intoId) {
      const [from, into] = [await read(transaction, fromId), await read(transaction, intoId)];
      const merged = [...Object.entries(into), ...Object.entries(from).filter(([name]) => !Object.hasOwn(into, name))];
      await store(transaction, intoId, Object.fromEntries(merged.slice(0, MAX_SETTINGS)));
    },
    async deleting(transaction, playerId) {
      await transaction.playerSettings.deleteMany({ where: { playerId } });
    },
    download: async (database, playerId) => ({ settings: await read(database, playerId) }),
  },

  serve(handle, { database }) {
    handle('GET /me/settings', async ({ viewerId }) => ({
      settings: viewerId ? await read(database, viewerId) : null,
    }));

    handle('PATCH /me/settings', ({ asker, body }) =>
      database.$transaction(async (transaction) => {
        await lockAsker(transaction, asker);
        const changed = Object.entries({ ...(await read(transaction, asker.playerId)), ...body.settings });
        const kept = changed.flatMap(([name, value]) => (value === null ? [] : [[name, value] as const]));
        if (kept.length > MAX_SETTINGS)
          throw new Failure('invalid_input', 'error.tooManySettings', { most: MAX_SETTINGS });
        const settings = Object.fromEntries(kept);
        await store(transaction, asker.playerId, settings);
        return { settings };
      }),
    );
  },
};
