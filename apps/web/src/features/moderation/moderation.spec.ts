import type { Page } from '@playwright/test';
import { expectSound } from '../../testing/dailies.ts';
import { button, link } from '../../testing/roles.ts';
import { actionsOf } from '../../testing/endgames.ts';
import { PHONE, expect, test } from '../../testing/fixtures.ts';
import { sendActions } from '../../testing/table.ts';

test.use({ ...PHONE, alone: true });

const post = async (page: Page, path: string, data: object) =>
  (await page.request.post(`/api/v1${path}`, { data })).json();

test('a visitor reports a player, and a moderator deals with it on a phone', async ({ page, visitor, server }) => {
  const [rude, passerBy] = [await visitor(PHONE), await visitor(PHONE)];
  const { id } = await post(rude, '/players', { name: 'Rude' });
  const game = await post(rude, '/games', { variant: 'spider-1', seed: '1' });
  await sendActions(rude, game.id, actionsOf('deal', 'resign'));
  const me = await post(page, '/players', { name: 'Ada' });
  await page.goto('/moderation');
  await expect(page.getByText(`spinneret moderator ${me.id}`)).toBeVisible();
  server.command('moderator', me.id);

  await passerBy.goto(`/player/${id}`);
  await button(passerBy, 'Report').tap();
  await button(passerBy, 'An offensive name').tap();
  await expect(passerBy.getByText('Thank you.').first()).toBeVisible();
  await passerBy.goto(`/game/${game.id}`);
  await button(passerBy, 'Menu').tap();
  await button(passerBy, 'More').tap();
  await button(passerBy, 'Report').tap();
  await button(passerBy, 'Cheating').tap();
  await expect(passerBy.getByText('Thank you.').first()).toBeVisible();

  await page.goto('/me');
  await link(page, 'Moderation').tap();
  await expect(page.getByText('Reported by 1 person')).toHaveCount(2);
  await button(page, 'Void result').tap();
  await expect(page.getByText('Cheating')).toHaveCount(0);
  await link(page, 'See player').tap();
  await page.getByLabel('Name', { exact: true }).fill('Polite');
  await button(page, 'Rename').tap();
  const renamed = page.getByRole('listitem').filter({ hasText: '“Rude” renamed “Polite”, Name locked' });
  await expect(renamed).toContainText('By Ada');
  await expectSound(page);
  await renamed.getByRole('button', { name: 'Undo' }).tap();
  await expect(page.getByRole('heading', { name: 'Rude' })).toBeVisible();

  await link(page, 'Reports').tap();
  await button(page, 'Dismiss').tap();
  await expect(page.getByText('No open reports')).toBeVisible();
  await page.getByText('Players', { exact: true }).tap();
  await page.getByRole('textbox').fill('rud');
  await button(page, 'Search').tap();
  await expect(page.getByRole('main').getByRole('listitem')).toContainText('Rude');
  await page.getByText('Usage', { exact: true }).tap();
  await expect(page.getByText('Games: 1 today')).toBeVisible();
});
