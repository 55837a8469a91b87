import { type Page, expect } from '@playwright/test';
import { type Action, type Move, type Play, type Position, type VariantId, formatAction } from '@spinneret/engine';
import { settled } from './checks.ts';

export const column = (page: Page, index: number) => page.locator(`button[data-column="${index}"]`);
export const stock = (page: Page) => page.getByRole('button', { name: /^Stock/ });
export const control = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Controls' }).getByRole('button', { name, exact: true });
export const cardsOf = (page: Page, index: number) => page.locator(`.card[data-area="column"][data-pile="${index}"]`);

/** Makes a game for the page's player, and opens it. */
export async function openGame(
  page: Page,
  data: { variant: VariantId; seed?: string; start?: Position; undoAllowed?: boolean },
) {
  const { me } = await (await page.request.get('/api/v1/me')).json();
  if (!me) await page.request.post('/api/v1/players', { data: {} });
  const { id } = await (await page.request.post('/api/v1/games', { data })).json();
  await page.goto(`/game/${id}`);
  await expect(column(page, 0)).toBeVisible();
  return id as string;
}

/** Reloads, and waits for the server's account of the game. Until then the table is the one that the browser kept. */
export async function reloadGame(page: Page, id: string) {
  const followed = new Promise<void>((resolve) =>
    page.once('websocket', (socket) =>
      // A frame that starts with 43 is an answer.
      socket.on('framereceived', ({ payload }) => /^43/.test(String(payload)) && payload.includes(id) && resolve()),
    ),
  );
  await page.reload();
  await followed;
  await expect(page.getByRole('alert')).toHaveCount(0);
}

export async function storedGame(page: Page, id: string) {
  return (await page.request.get(`/api/v1/games/${id}`)).json();
}

/** Takes actions over HTTP as the page's player: the quick way to a later position. */
export async function sendActions(page: Page, id: string, actions: readonly Action[]) {
  let { seq } = await storedGame(page, id);
  for (const action of actions) {
    const data = { seq: ++seq, action: formatAction(action) };
    await expect(await page.request.post(`/api/v1/games/${id}/actions`, { data })).toBeOK();
  }
}

/** The faces that the table draws, column by column, once the opening deal has left the stock. */
export async function drawnColumns(page: Page) {
  const dealt = page.locator('.card[data-area="column"]');
  await dealt.first().waitFor({ state: 'attached' });
  return dealt.evaluateAll((cards) => {
    const columns: string[][] = Array.from({ length: 10 }, () => []);
    for (const { dataset } of cards)
      (columns[Number(dataset.pile)] ??= [])[Number(dataset.depth)] = dataset.face ?? '##';
    return columns.map((faces) => faces.join(' '));
  });
}

/** Waits until the table has taken `seq` actions and shows every card that they turned. */
export async function reached(page: Page, seq: number) {
  await page.waitForFunction(
    (wanted) =>
      document.querySelector(`[data-seq="${wanted}"]`) && !document.querySelector('[aria-label*="not yet turned"]'),
    seq,
  );
}

/** The middle of the strip of a column's card, counted from the top. */
export async function gripOf(page: Page, index: number, count = 1) {
  await settled(page);
  const boxes = await cardsOf(page, index).evaluateAll((cards) =>
    cards.map((card) => card.getBoundingClientRect().toJSON()).sort((one, other) => one.y - other.y),
  );
  const box = boxes.at(-count) ?? (await column(page, index).boundingBox());
  const next = count > 1 ? boxes.at(1 - count).y : box.y + box.width;
  return { x: box.x + box.width / 2, y: (box.y + next) / 2 };
}

async function isTouch(page: Page) {
  return page.evaluate(() => navigator.maxTouchPoints > 0);
}

/** Drags by finger on a touch screen, and by mouse otherwise. */
export async function drag(page: Page, { from, to, count }: Omit<Move, 'kind'>) {
  const start = await gripOf(page, from, count);
  const target = (await column(page, to).boundingBox())!;
  const end = { x: target.x + target.width / 2, y: start.y + 30 };
  if (await isTouch(page)) {
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    for (const point of [{ x: start.x, y: end.y }, end]) {
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return session.detach();
  }
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

export const COLUMN_KEYS = '1234567890abc';

async function byKeys(page: Page, play: Play) {
  if (play.kind === 'deal') return page.keyboard.press('d');
  await page.keyboard.press(COLUMN_KEYS[play.from]!);
  for (let extra = await surplus(page, play); extra > 0; extra--) await page.keyboard.press('ArrowDown');
  await page.keyboard.press(COLUMN_KEYS[play.to]!);
}

async function byTaps(page: Page, play: Play) {
  const touch = await isTouch(page);
  const tap = async (selector: string) => {
    const { x, y } = await page.evaluate((found) => {
      const box = document.querySelector(found)!.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, selector);
    await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  };
  if (play.kind === 'deal') return tap('button.stock');
  await tap(`[data-column="${play.from}"]`);
  for (let extra = await surplus(page, play); extra > 0; extra--) await tap('[aria-label="Take one card fewer"]');
  await tap(`[data-column="${play.to}"]`);
}

/** How many more cards are picked up than should go to an empty column. */
function surplus(page: Page, move: Move) {
  return page.evaluate(({ to, count }) => {
    const empty = !document.querySelector(`.card[data-area="column"][data-pile="${to}"]`);
    return empty ? document.querySelectorAll('.card.lit').length - count : 0;
  }, move);
}

const WAYS = {
  keys: byKeys,
  taps: byTaps,
  async drags(page: Page, play: Play) {
    // Once every card shows, the offer to finish may push the table down between aiming and pressing.
    const steady = (await page.locator('.card:not(.up)').count()) > 0;
    return play.kind === 'move' && steady ? drag(page, play) : byTaps(page, play);
  },
};

/** Plays a line by real input, taking the given ways in turn. */
export async function playLine(page: Page, line: readonly Play[], ...ways: (keyof typeof WAYS)[]) {
  let seq = Number(await page.locator('.board').getAttribute('data-seq'));
  for (const [index, play] of line.entries()) {
    // Two taps on the stock at this pace would be a double tap, which deals once.
    const dealsAgain = play.kind === 'deal' && line[index - 1]?.kind === 'deal';
    await WAYS[dealsAgain ? 'keys' : (ways[index % ways.length] ?? 'keys')](page, play);
    await reached(page, ++seq);
  }
}
