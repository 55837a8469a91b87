import type { Device } from '@spinneret/protocol';
import { VARIANT_IDS } from '@spinneret/engine';
import { changePlayer, createPlayer, requirePlayer } from '../../core/players/players.ts';
import { lock } from '../../platform/database/database.ts';
import { Failure } from '../../platform/failure.ts';
import type { Handle } from '../../platform/http/router.ts';
import { languageFor } from '../../platform/languages.ts';
import { randomId } from '../../platform/random.ts';
import type { Parts } from '../../core/core.ts';
import { describeMe } from './me.ts';
import { lockAsker } from '../../core/players/locks.ts';
import { topicsShowing } from '../../core/players/hooks.ts';
import { cleanName, friendlyName } from '../../core/players/names.ts';
import { issueToken, requireRoomForToken, revokeToken, tokensOf } from '../../core/players/tokens.ts';

export function profileRoutes(
  handle: Handle,
  parts: Parts<'database' | 'clock' | 'hooks' | 'limits' | 'news' | 'settings'>,
): void {
  const { database, clock, hooks, limits, news, settings } = parts;

  async function declare(id: string, program: boolean): Promise<void> {
    const changed = await database.$transaction(async (transaction) => {
      await lock(transaction, 'player', id);
      if ((await requirePlayer(transaction, id)).program === program) return false;
      if (!program) throw new Failure('conflict', 'error.programStays');
      await changePlayer(transaction, hooks, id, { program });
      return true;
    });
    if (changed) for (const variant of VARIANT_IDS) news.changed(`boards:${variant}`);
  }

  function rename(id: string, typed: string): Promise<void> {
    return database.$transaction(async (transaction) => {
      await lock(transaction, 'player', id);
      if ((await requirePlayer(transaction, id)).nameLocked) throw new Failure('forbidden', 'error.nameLocked');
      await changePlayer(transaction, hooks, id, { name: cleanName(typed) });
    });
  }

  handle('POST /players', async ({ viewerId, address, body, cookie }) => {
    await limits.spend('players', address);
    const name = typeof body.name === 'string' ? cleanName(body.name) : friendlyName(languageFor(body.language));
    const player = { id: randomId(), name };
    const { token } = await database.$transaction(async (transaction) => {
      await createPlayer(transaction, { ...player, program: body.program, createdAt: new Date(clock()) });
      return issueToken(transaction, player.id, clock());
    });
    // Replacing a cookie that works would lose its player.
    if (!viewerId) cookie.set(token);
    return { ...player, token };
  });

  handle('GET /me', async ({ viewerId, cookie }) => {
    if (viewerId) cookie.renew();
    const me = viewerId ? await describeMe(database, viewerId) : null;
    return { me, publicUrl: settings.PUBLIC_URL ?? null, contact: settings.CONTACT ?? null, now: clock() };
  });

  handle('PATCH /me', async ({ asker: { playerId }, body }) => {
    const { name } = body;
    if (name !== undefined) await rename(playerId, name);
    if (body.program !== undefined) await declare(playerId, body.program);
    await changePlayer(database, hooks, playerId, { private: body.private, showOnWatch: body.showOnWatch });
    if (name || body.private !== undefined) {
      for (const topic of await topicsShowing(database, hooks, playerId)) news.changed(topic);
    }
    if (body.private !== undefined) news.accessChanged(playerId);
    return describeMe(database, playerId);
  });

  handle('GET /me/tokens', async ({ asker: { playerId, tokenId } }) => {
    const tokens = await tokensOf(database, playerId);
    return {
      tokens: tokens.map(({ id, createdAt, usedAt, browser, system }) => ({
        id,
        createdAt: createdAt.getTime(),
        usedAt: usedAt?.getTime() ?? null,
        device: { browser, system } as Device,
        current: id === tokenId,
      })),
    };
  });

  handle('POST /me/tokens', ({ asker }) =>
    database.$transaction(async (transaction) => {
      await lockAsker(transaction, asker);
      await requireRoomForToken(transaction, asker.playerId);
      return issueToken(transaction, asker.playerId, clock());
    }),
  );

  handle('DELETE /me/tokens/:id', async ({ asker: { playerId, tokenId }, params, cookie }) => {
    if (!(await revokeToken(database, { playerId, tokenId: params.id })))
      throw new Failure('not_found', 'error.noSuch.token');
    if (params.id === tokenId) cookie.clear();
    news.disconnect(playerId);
    return {};
  });
}
