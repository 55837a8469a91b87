import { VARIANTS, type View, analysePath, knownOf, tableOf, viewOfPosition } from '@spinneret/engine';
import { describe, expect, it } from 'vitest';
import { randomDeal } from '../../core/solving/random-deal.ts';
import { newGame, play, read, runRace, variant } from '../../testing/games.ts';
import { crawl, pictureAt, useShell } from '../../testing/previews.ts';
import { type Someone, refusedWith, useServer } from '../../testing/server.ts';

useShell();
const server = useServer();

async function matching(who: Someone, view: unknown) {
  return (await who.api('POST /games/matching', { body: { variant, view } })).game;
}

function disguised({ columns, ...rest }: View): View {
  const swapped = { S: 'H', H: 'C', C: 'D', D: 'S' };
  const text = JSON.stringify(columns.toReversed()).replace(/[SHCD](?=")/g, (suit) => swapped[suit]);
  return { ...rest, columns: JSON.parse(text) };
}

describe("a table of the asker's own ranked game", () => {
  it('is found in disguise, and as it stood earlier, for as long as the game is in play', async () => {
    const player = await server.player();
    const opening = await newGame(server, player, randomDeal(variant));
    const dealt = await play(player, opening, 'deal');
    await newGame(server, player, randomDeal(variant));
    for (const view of [opening.view, dealt.view, disguised(dealt.view)]) {
      expect(await matching(player, view)).toEqual({ id: opening.id, hintsAllowed: true });
    }
    expect(await matching(player, viewOfPosition(randomDeal(variant).start))).toBeNull();
    await play(player, opening, 'resign');
    expect(await matching(player, dealt.view)).toBeNull();
  });

  it('is found for nobody else, and not in a game that does not rank', async () => {
    const [player, other] = [await server.player(), await server.player()];
    const { view } = await newGame(server, player, randomDeal(variant));
    expect([await matching(other, view), await matching(server.stranger, view)]).toEqual([null, null]);
    const practice = await player.api('POST /games', { body: { variant, seed: 'practice' } });
    expect(await matching(player, practice.view)).toBeNull();
  });

  it('says that a race allows no hints', async () => {
    const racers = [await server.player(), await server.player()];
    const { games } = await runRace(server, racers, { hintsAllowed: false });
    const { id, view } = await read(racers[1], games[1]);
    expect(await matching(racers[1], view)).toEqual({ id, hintsAllowed: false });
  });

  it('must be a table of the game', async () => {
    const view = { columns: Array(10).fill(Array(50).fill('AS')), stock: 0 };
    await expect(matching(server.stranger, view)).rejects.toEqual(refusedWith(400, /not the pack/));
  });
});

describe("a table's link", () => {
  const pathOf = (id: 'mrs-mop' | 'spider-4') =>
    analysePath(knownOf(VARIANTS[id], tableOf(viewOfPosition(randomDeal(id).start))));

  it('has its own preview, however many cards it holds', async () => {
    const { title, image, headers } = await crawl(server, pathOf('mrs-mop'));
    expect(title).toBe('What would you play here? Mrs. Mop');
    expect(headers.get('x-robots-tag')).toBe('noindex');
    expect(await pictureAt(image)).not.toBe(await pictureAt((await crawl(server, '/')).image));
  });

  it("has the site's if it was cut short", async () => {
    const { image } = await crawl(server, pathOf('spider-4').slice(0, -1));
    expect(image).toBe((await crawl(server, '/')).image);
  });
});
