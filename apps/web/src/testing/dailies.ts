import { type Page, expect } from '@playwright/test';
import type { Play, VariantId } from '@spinneret/engine';
import { expectAccessible, expectNoSidewaysScroll } from './checks.ts';
import { actionsOf } from './endgames.ts';

export const today = () => new Date().toISOString().slice(0, 10);

/** Checks a page once all of it has loaded. */
export async function expectSound(page: Page) {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

/** A player with no browser. */
export async function stranger(url: string, name: string) {
  let token = '';
  async function call(path: string, body?: object) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    expect(reply.error).toBeUndefined();
    return reply;
  }
  ({ token } = await call('/players', { name }));

  async function playDaily(date: string, variant: VariantId, actions: string[]): Promise<string> {
    const { id } = await call(`/dailies/${date}/${variant}/games`, {});
    for (const [index, action] of actions.entries()) await call(`/games/${id}/actions`, { seq: index + 1, action });
    return id;
  }
  return { call, playDaily };
}

/** Learns how a daily is won in the only way that anyone can: by giving up a ranked game of it. */
export async function scoutDaily(url: string, date: string, variant: VariantId) {
  const scout = await stranger(url, 'Scout');
  const id = await scout.playDaily(date, variant, ['resign']);
  const { solution } = await scout.call(`/games/${id}/solution`);
  return {
    written: solution.actions as string[],
    line: actionsOf(...solution.actions) as Play[],
    score: solution.score,
  };
}
