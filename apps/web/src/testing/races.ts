import { type Page, expect } from '@playwright/test';
import { type Card, type Play, VARIANTS, type View } from '@spinneret/engine';
import type { Race } from '@spinneret/protocol';
import { solve } from '@spinneret/solver';
import { sendActions, storedGame } from './table.ts';

export const rowsOf = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');

export async function post(page: Page, path: string, data = {}) {
  const response = await page.request.post(`/api/v1${path}`, { data });
  await expect(response).toBeOK();
  return response.json();
}

/** Gives a browser its identity before it opens any page. */
export async function named(page: Page, name: string) {
  await post(page, '/players', { name });
  return page;
}

export async function storedRace(page: Page, id: string): Promise<Race> {
  return (await page.request.get(`/api/v1/races/${id}`)).json();
}

/** Makes a race of these players, hosted by the first, and begins its countdown. */
export async function startRace([host, ...guests]: Page[], settings: object): Promise<Race> {
  const { id } = await post(host!, '/races', settings);
  for (const guest of guests) await post(guest, `/races/${id}/players`);
  return post(host!, `/races/${id}/start`);
}

/** Waits out the countdown, and gives each racer's game. */
export async function gamesOf(page: Page, id: string) {
  await expect.poll(async () => (await storedRace(page, id)).players[0]?.gameId).not.toBeNull();
  return (await storedRace(page, id)).players.map(({ gameId }) => gameId!);
}

/**
 * A race's deal is secret, but in Grounds for a Divorce a racer can see every card, by dealing out the stock and
 * undoing it. The server has proven the deal winnable, so the solver finds a line from there.
 */
export async function scoutWin(page: Page, id: string): Promise<readonly Play[]> {
  const { view }: { view: View } = await storedGame(page, id);
  const deals = Math.ceil(view.stock / view.columns.length);
  await sendActions(page, id, [...Array(deals).fill({ kind: 'deal' }), ...Array(deals).fill({ kind: 'undo' })]);
  const { log } = await (await page.request.get(`/api/v1/games/${id}/log`)).json();
  const start = { ...view, stock: log.entries.flatMap(({ shown }: { shown: Card[] }) => shown) };
  const { verdict, actions } = solve(VARIANTS['grounds-for-divorce'], start, { work: 200_000_000 });
  expect(verdict).toBe('winnable');
  return actions;
}
