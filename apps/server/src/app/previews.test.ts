import { describe, expect, it, vi } from 'vitest';
import { DAY } from '../platform/time.ts';
import { WIN, dailyGame, newGame, play, runRace, stockDeal, storeDaily } from '../testing/games.ts';
import { crawl, pictureAt, useShell } from '../testing/previews.ts';
import { type TestPlayer, useServer } from '../testing/server.ts';

useShell();
const server = useServer();
const TODAY = '2030-03-06';

const previewOf = async (path: string, headers = {}) => (await crawl(server, path, headers)).preview;
const pictureOf = async (path: string) => pictureAt((await crawl(server, path)).image);
const win = async (who: TestPlayer) => play(who, await newGame(server, who), ...WIN);
const goPrivate = (who: TestPlayer) => who.api('PATCH /me', { body: { private: true } });
const challengeBy = async (name: string) => `/challenge/${(await win(await server.player(name))).id}`;

describe('a link has its own preview', () => {
  it('to a challenge, a replay and a player, each with a picture of its own', async () => {
    const ann = await server.player('Ann');
    const { id } = await win(ann);
    const paths = [`/challenge/${id}`, `/game/${id}?replay`, `/player/${ann.id}/`];
    expect(await Promise.all(paths.map((path) => previewOf(path)))).toMatchObject([
      { title: 'Ann won Spider, four suits with 1,296. Can you?' },
      { title: 'Ann won Spider, four suits with 1,296', description: 'Replay the game, move by move.' },
      { title: 'Ann plays Spider solitaire', description: expect.stringMatching(/^See their first win/) },
    ]);
    expect(new Set(await Promise.all([...paths, '/'].map(pictureOf))).size).toBe(4);
    const { html, headers } = await crawl(server, paths[0]);
    expect(html).toContain('<title>Ann won Spider, four suits with 1,296. Can you? · Spinneret</title>');
    expect(html).toContain('name="description" content="Play the very same cards');
    expect(headers.get('x-robots-tag')).toBe('noindex');
  });

  it('that does not give an imported win as the importer’s', async () => {
    const [ann, fred] = [await server.player('Ann'), await server.player('Fred')];
    const record = await ann.api('GET /games/:id/record', { params: { id: (await win(ann)).id } });
    const { id } = await fred.api('POST /imports', { body: { record } });
    for (const path of [`/game/${id}`, `/challenge/${id}`])
      expect(await previewOf(path)).toMatchObject({ title: 'A win at Spider, four suits, with 1,296' });
  });

  it('also where a sentence has left its punctuation on it', async () => {
    const ann = await server.player('Ann');
    const { code } = await ann.api('POST /clubs', { body: { name: 'Cousins' } });
    const { id } = await ann.api('POST /races', { body: { variant: 'wasp' } });
    for (const path of [`/join/${code}`, `/race/${id}?preview=de`]) {
      const { html, title } = await crawl(server, path);
      expect(title).toMatch(/Cousins|Ann lädt/);
      expect(html).toContain(`<meta property="og:url" content="${server.url}${path}" />`);
      for (const tail of ['.', '。', ').']) expect((await crawl(server, path + tail)).html).toBe(html);
    }
  });

  it('to a race, at each stage', async () => {
    const [ann, bob] = [await server.player('Ann'), await server.player('Bob')];
    const lobby = await ann.api('POST /races', { body: { variant: 'tarantula' } });
    const invitation = await crawl(server, `/race/${lobby.id}`);
    expect(invitation.title).toBe('Ann invites you to a race at Tarantula');
    expect(invitation.html).not.toContain(lobby.code);

    const { race, games } = await runRace(server, [ann, bob]);
    expect((await previewOf(`/watch/${race.id}`)).title).toBe('A race at Spider, four suits is under way');
    await play(ann, games[0], WIN[0], 'resign');
    await play(bob, games[1], ...WIN);
    expect((await previewOf(`/race/${race.id}`)).title).toBe('Bob came first in a race at Spider, four suits');
  });

  it('to a race with a title, or with made-up names', async () => {
    const [ann, bob] = [await server.player('Annabelle'), await server.player('Bobbington')];
    const titled = await ann.api('POST /races', { body: { variant: 'wasp', title: 'Library Cup' } });
    expect((await previewOf(`/race/${titled.id}`)).title).toBe('Race: Library Cup');
    const { race, games } = await runRace(server, [ann, bob], { madeUpNames: true });
    await play(ann, games[0], 'resign');
    await play(bob, games[1], ...WIN);
    for (const path of [`/race/${race.id}`, `/game/${games[1].id}`, `/challenge/${games[1].id}`]) {
      expect((await previewOf(path)).title).toMatch(new RegExp(`^${race.players[1].player.name} `));
    }
  });

  it('to a club and its round, which name the club only to those who have its code', async () => {
    const ann = await server.player('Ann');
    const club = await ann.api('POST /clubs', { body: { name: 'Smith & Sons' } });
    stockDeal(server);
    const body = { variant: 'spider-4', closesAt: server.now + DAY } as const;
    const round = await ann.api('POST /clubs/:id/rounds', { params: { id: club.id }, body });
    const invitation = await previewOf(`/join/${club.code}`);
    expect(invitation.title).toBe('You are invited to join Smith &amp; Sons');
    expect(await pictureAt(invitation.image)).not.toBe(await pictureOf('/'));

    const own = { authorization: `Bearer ${ann.token}` };
    const pages = [await crawl(server, `/round/${round.id}`, own), await crawl(server, `/club/${club.id}`, own)];
    expect(pages.map(({ title }) => title)).toEqual([
      'Round 1 is open: Spider, four suits',
      'See how your club is doing',
    ]);
    for (const { html } of pages) expect(html).not.toMatch(new RegExp(`Smith|\\bAnn\\b|${club.code}`));
  });

  it('to a daily', async () => {
    expect((await previewOf('/daily')).title).toBe('Can you win today’s deal?');
    expect((await previewOf(`/daily/${TODAY}`)).title).toBe('The daily deals for 6 March 2030');
    expect((await previewOf(`/daily/${TODAY}/tarantula`)).title).toBe('The daily deal of Tarantula, 6 March 2030');
  });
});

it.each([
  '/leaderboards',
  '/game/nothing',
  '/game/%00',
  '/race/nothing',
  '/player/nobody',
  '/join/nothing',
  '/round/nothing',
  '/daily/2030-02-30',
  '/daily/2031-01-01',
  `/daily/${TODAY}/klondike`,
])('%s has the site’s preview', async (path) => {
  expect(await previewOf(path)).toEqual(await previewOf('/'));
});

describe('a preview shows only what a stranger may see', () => {
  it('of a private player, even to their own browser, and from the moment they go private', async () => {
    const ann = await server.player('Ann');
    const [won, playing] = [await win(ann), await newGame(server, ann)];
    const paths = [`/game/${won.id}`, `/challenge/${won.id}`, `/game/${playing.id}`, `/player/${ann.id}`];
    const before = await Promise.all(paths.map((path) => previewOf(path)));
    for (const { title } of before) expect(title).toMatch(/^Ann /);

    await goPrivate(ann);
    const own = { cookie: `spinneret=${ann.token}`, authorization: `Bearer ${ann.token}` };
    for (const path of paths) expect(await previewOf(path, own)).toEqual(await previewOf('/'));
    for (const { image } of before) expect(await pictureAt(image)).toBe(await pictureOf('/'));

    await ann.api('POST /challenges', { body: { gameId: won.id } });
    expect((await previewOf(`/challenge/${won.id}`)).title).toMatch(/^Ann won/);
  });

  it('of a deleted player', async () => {
    const [ann, bob] = [await server.player('Ann'), await server.player('Bob')];
    const { race, games } = await runRace(server, [ann, bob]);
    await play(bob, games[1], WIN[0], 'resign');
    await play(ann, games[0], ...WIN);
    await ann.api('DELETE /me', {});
    expect((await previewOf(`/race/${race.id}`)).title).toMatch(/^Former player came first/);
    expect(await previewOf(`/player/${ann.id}`)).toEqual(await previewOf('/'));
  });

  it('of a daily that is still open', async () => {
    const ann = await server.player('Ann');
    const { seed } = await storeDaily(server, TODAY);
    const { id } = await play(ann, await dailyGame(ann, TODAY), ...WIN);
    const replay = await crawl(server, `/game/${id}`, { authorization: `Bearer ${ann.token}` });
    expect(replay.description).toBe('Its cards are secret for now.');
    expect(replay.html).not.toContain(seed);
    expect(await previewOf(`/challenge/${id}`)).toEqual(await previewOf('/'));
  });
});

it('joins, begins and deals nothing', async () => {
  const [ann, bob] = [await server.player('Ann'), await server.player('Bob')];
  const lobby = await ann.api('POST /races', { body: { variant: 'tarantula' } });
  const paths = [`/race/${lobby.id}`, `/challenge/${(await win(ann)).id}`, `/daily/${TODAY}/spiderette`];
  const { player, game, deal, entrant } = server.services.database;
  const counts = () => Promise.all([player.count(), game.count(), deal.count(), entrant.count()]);
  const before = await counts();
  for (const path of paths) {
    const { headers, image } = await crawl(server, path, { cookie: `spinneret=${bob.token}` });
    expect(headers.get('set-cookie')).toBeNull();
    await pictureAt(image);
  }
  expect(await counts()).toEqual(before);
});

describe('a name', () => {
  it('stays text', async () => {
    const { title, html, image } = await crawl(server, await challengeBy(`"><b>$& $' $\` $1 {x}`));
    const escaped = '&quot;&gt;&lt;b&gt;$&amp; $&#39; $` $1 {x} won Spider, four suits with 1,296. Can you?';
    expect(title).toBe(escaped);
    expect(html).toContain(`<title>${escaped} · Spinneret</title>`);
    await pictureAt(image);
  });

  it('that the typefaces cannot spell is in the title, and left out of the picture', async () => {
    const names = ['李雷', 'Анна', 'שרה', 'Ann 李', '🎉'];
    const pages = [];
    for (const name of names) pages.push(await crawl(server, await challengeBy(name)));
    expect(pages.map(({ title }) => title.split(' won')[0])).toEqual(names.with(2, '\u2068שרה\u2069'));
    expect(new Set(await Promise.all(pages.map(({ image }) => pictureAt(image)))).size).toBe(1);
    expect(await pictureOf(await challengeBy('Łucja Nguyễn'))).not.toBe(await pictureAt(pages[0].image));
  });

  it('is drawn without its emoji', async () => {
    expect(await pictureOf(await challengeBy('Ann 👩🏽‍🚀'))).toBe(await pictureOf(await challengeBy('Ann')));
  });
});

it('draws nothing that a picture’s address says', async () => {
  const site = await pictureOf('/');
  expect(await pictureAt(`${server.url}/previews/${'0'.repeat(16)}/Free-money.png?title=Free`)).toBe(site);
  expect(await pictureAt(`${server.url}/previews/${'0'.repeat(16)}/daily/${TODAY}/Free-money.png`)).toBe(site);
  expect((await fetch(`${server.url}/previews/Free%20money.png`)).status).toBe(404);
});

describe('a page opens with the site’s preview', () => {
  it('when its own fails', async () => {
    const path = await challengeBy('Ann');
    const logged = vi.spyOn(server.services.log, 'error').mockReturnValue();
    const { database } = server.services;
    await database.$executeRaw`ALTER TABLE deals RENAME TO lost_deals`;
    const preview = await previewOf(path).finally(() => database.$executeRaw`ALTER TABLE lost_deals RENAME TO deals`);
    expect(preview).toEqual(await previewOf('/'));
    expect(logged).toHaveBeenCalledOnce();
  });

  it('when the database does not answer', async () => {
    const path = await challengeBy('Ann');
    const site = await previewOf('/');
    await server.services.database.$transaction(async (transaction) => {
      await transaction.$executeRaw`LOCK TABLE games IN ACCESS EXCLUSIVE MODE`;
      expect(await previewOf(path, { 'upgrade-insecure-requests': '1' })).toEqual(site);
    });
  });
});

it('takes its address from the request', async () => {
  expect((await previewOf('/')).image).toMatch(new RegExp(`^${server.url}/previews/\\w+\\.png$`));
});
