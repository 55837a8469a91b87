import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { DEVICES, SLOWDOWN, type Screen, cardsAtRest, openScreen } from './screen.ts';

const FRAME_BUDGET = 17;
const DRAG_STEPS = 90;
/** From the tap to the last card's landing. */
const DEAL_TIME = 750;

/** The times between the frames that the page gets while `work` runs. */
async function framesDuring({ page }: Screen, work: () => Promise<unknown>): Promise<number[]> {
  await page.evaluate(`{
    const times = (window.frameTimes = []);
    const note = (time) => window.frameTimes === times && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  }`);
  await work();
  const times = await page.evaluate<number[]>('{ const times = frameTimes; frameTimes = null; times }');
  await cardsAtRest(page);
  return times.slice(1).map((time, index) => time - (times[index] ?? time));
}

/** Carries a column's top run across the table and back, a step each frame, and lets it go. */
async function drag(screen: Screen): Promise<number[]> {
  const start = await screen.centreOf('[data-column="0"]');
  const end = await screen.centreOf('[data-column="9"]');
  return framesDuring(screen, async () => {
    const sent = [screen.touch('touchStart', start)];
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const swing = Math.sin((Math.PI * step) / DRAG_STEPS);
      sent.push(screen.touch('touchMove', { x: start.x + (end.x - start.x) * swing, y: start.y + 60 * swing }));
      await sleep(16);
    }
    await Promise.all([...sent, screen.touch('touchEnd')]);
  });
}

async function deal(screen: Screen): Promise<number[]> {
  const stock = await screen.centreOf('button.stock');
  return framesDuring(screen, async () => {
    await screen.touch('touchStart', stock);
    await screen.touch('touchEnd');
    await sleep(DEAL_TIME);
  });
}

function summary(name: string, frames: number[]): string {
  const share = (100 * frames.filter((time) => time < FRAME_BUDGET).length) / frames.length;
  return `  ${name}: ${share.toFixed(1)}% of ${frames.length} frames under ${FRAME_BUDGET} ms, the longest ${Math.round(Math.max(...frames))} ms`;
}

export async function measureFrames(browser: Browser, url: string): Promise<string[]> {
  const lines = [`With the processor slowed ${SLOWDOWN} times, over five drags and five stock deals:`];
  for (const [name, device] of Object.entries(DEVICES)) {
    const screen = await openScreen(browser, url, device, 'spider-4');
    await screen.session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const drags: number[] = [];
    const deals: number[] = [];
    for (let round = 0; round < 5; round++) {
      drags.push(...(await drag(screen)));
      deals.push(...(await deal(screen)));
    }
    const { log } = await screen.api('GET /games/:id/log', { params: { id: screen.gameId } });
    const seq = log?.entries.length;
    if (seq !== 5) throw new Error(`Five deals were meant, but ${seq} actions were taken.`);
    lines.push(
      summary(`${name}, drags`, drags),
      summary(`${name}, deals`, deals),
      summary(`${name}, both`, [...drags, ...deals]),
    );
    await screen.page.close();
  }
  return lines;
}
