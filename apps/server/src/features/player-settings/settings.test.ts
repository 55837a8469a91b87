import { MAX_SETTINGS, type PlayerSettings } from '@spinneret/protocol';
import { expect, it } from 'vitest';
import { runRace } from '../../testing/games.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';

const server = useServer();
const read = async (who: Someone) => (await who.api('GET /me/settings')).settings;
const change = (who: Someone, settings: Record<string, PlayerSettings[string] | null>) =>
  who.api('PATCH /me/settings', { body: { settings } });

it('changes only the settings that are named, even from two devices at once', async () => {
  const player = await server.player();
  expect([await read(server.stranger), await read(player)]).toEqual([null, {}]);
  await Promise.all([change(player, { largePrint: true, felt: 'wine' }), change(player, { language: 'pt-BR' })]);
  await change(player, { felt: null });
  expect(await read(player)).toEqual({ largePrint: true, language: 'pt-BR' });
});

it('refuses too many, a long one and an odd one, and keeps what it had', async () => {
  const player = await server.player();
  const full = Object.fromEntries(Array.from({ length: MAX_SETTINGS }, (_, index) => [`setting${index}`, true]));
  await change(player, full);
  for (const settings of [{ another: true }, { setting0: 'x'.repeat(33) }, { setting0: '\0' }, { 'a b': null }]) {
    await expect(change(player, settings)).rejects.toEqual(refusedWith(400));
  }
  expect(await read(player)).toEqual(full);
});

it('merges them, puts them in the download, and deletes them with a player whose row stays', async () => {
  const [player, device] = [await server.player(), await server.player()];
  await change(player, { theme: 'dark' });
  await change(device, { theme: 'light', largePrint: true });
  await device.api('POST /codes/use', { body: await player.api('POST /me/recovery-code', { body: {} }) });
  expect((await player.api('GET /me/export')).settings).toEqual({ theme: 'dark', largePrint: true });
  await runRace(server, [player, await server.player()]);
  await player.api('DELETE /me');
  const playerId = { in: [player.id, device.id] };
  expect(await server.services.database.playerSettings.count({ where: { playerId } })).toBe(0);
});
