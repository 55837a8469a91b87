import { RACE_PAGE_SIZE } from '@spinneret/protocol/constants';
import { expectAccessible } from '../../testing/checks.ts';
import { expect, test } from '../../testing/fixtures.ts';
import { gamesOf, named, post, rowsOf } from '../../testing/races.ts';
import { heading } from '../../testing/roles.ts';

test('a television shows a race of fifty from its lobby to its places, with no scrolling', async ({
  visitor,
  server,
}) => {
  const television = await visitor({ viewport: { width: 1280, height: 720 } });
  const overflow = () =>
    television
      .getByRole('main')
      .evaluate((main) => Math.max(main.scrollHeight, document.documentElement.scrollHeight) - innerHeight);
  const host = await named(await visitor(), 'Ann');
  const { id, code } = await post(host, '/races', { variant: 'spider-1' });
  const guest = await visitor();
  for (let seat = 2; seat <= RACE_PAGE_SIZE; seat++) {
    await guest.context().clearCookies();
    await post(await named(guest, `Racer ${seat} of a long name`), `/races/${id}/players`);
  }
  await television.goto(`/watch/${id}`);
  await expect(television.getByText(`${code.slice(0, 3)} ${code.slice(3)}`)).toBeVisible();
  await expect(heading(television, '50 racers')).toBeVisible();
  expect(await overflow()).toBe(0);

  const { deadline } = await post(host, `/races/${id}/start`);
  const games = await gamesOf(host, id);
  await expect(rowsOf(television, 'Tables').getByRole('img')).toHaveCount(4);
  await post(guest, `/games/${games.at(-1)}/actions`, { seq: 1, action: 'deal' });
  await expect(rowsOf(television, 'Places').first()).toContainText('Racer 50');
  await expect(rowsOf(television, 'Places').last()).toBeInViewport({ ratio: 1 });
  expect(await overflow()).toBe(0);
  await expectAccessible(television);

  await server.setTime(deadline);
  await expect(heading(television, 'Racer 50 of a long name takes the race')).toBeVisible();
  await expect(rowsOf(television, 'Places')).toHaveCount(RACE_PAGE_SIZE);
});
