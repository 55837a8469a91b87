import type { Browser } from '@playwright/test';
import { type Move, VARIANTS, applyAction, formatAction, legalMoves, startGame, unwrap } from '@spinneret/engine';
import { startLink } from './link.ts';
import { DEVICES, type Screen, openScreen } from './screen.ts';

const ROUND_TRIP = 300;
const MOVES = 10;
/** Every card lies face up in this game, so no move turns one. */
const VARIANT = VARIANTS['grounds-for-divorce'];

/** Runs in the page: at the first frame after each finger lifts, counts the cards that have set off for a new column. */
const WATCH_FRAMES = `
  window.cardsUnderWay = [];
  addEventListener('pointerup', () => {
    const before = [...document.querySelectorAll('.card')].map((card) => [card, card.dataset.pile]);
    requestAnimationFrame(() => cardsUnderWay.push(
      before.filter(([card, pile]) => card.dataset.pile !== pile && card.getAnimations().length > 0).length,
    ));
  }, { capture: true });`;

async function movesFor({ api, gameId }: Screen): Promise<Move[]> {
  const { view } = await api('GET /games/:id', { params: { id: gameId } });
  if (!view) throw new Error('The game has no view.');
  let game = startGame(VARIANT, view);
  return Array.from({ length: MOVES }, (_, index) => {
    const moves = legalMoves(VARIANT, game.table).filter(({ to }) => game.table.columns[to]?.cards.length);
    const move = moves[index % moves.length];
    if (!move) throw new Error('The deal ran out of moves.');
    game = unwrap(applyAction(game, move));
    return move;
  });
}

export async function measureLatency(browser: Browser, serverPort: number): Promise<string[]> {
  const link = await startLink(serverPort, ROUND_TRIP);
  const screen = await openScreen(browser, `http://127.0.0.1:${link.port}`, DEVICES.phone, VARIANT.id);
  const { page, api, gameId } = screen;
  const moves = await movesFor(screen);
  const taps = await Promise.all(
    moves.flatMap(({ from, to }) => [from, to]).map((column) => screen.centreOf(`[data-column="${column}"]`)),
  );
  await page.evaluate(WATCH_FRAMES);

  const start = performance.now();
  for (const tap of taps) {
    await screen.touch('touchStart', tap);
    await screen.touch('touchEnd');
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
  const elapsed = performance.now() - start;

  const underWay = (await page.evaluate<number[]>('cardsUnderWay')).filter((_, tap) => tap % 2 === 1);
  const drawn = moves.filter(({ count }, index) => underWay[index] === count).length;
  await page.waitForTimeout(5 * ROUND_TRIP);
  const { log } = await api('GET /games/:id/log', { params: { id: gameId } });
  const kept = moves.filter((move, index) => log?.entries[index]?.action === formatAction(move)).length;
  await page.close();
  link.close();
  return [
    `With ${ROUND_TRIP} ms added to each round trip, ${MOVES} moves were made in ${Math.round(elapsed)} ms:`,
    `  ${drawn} were drawn in the next frame, and ${kept} were stored in order`,
  ];
}
