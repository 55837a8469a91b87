import { createReadStream } from 'node:fs';
import { reviveStoredReply } from '@spinneret/client';
import { expect } from 'vitest';
import { restore } from '../../platform/backup/restore.ts';
import { createTestDatabase } from '../database.ts';
import { TestServer } from '../server.ts';
import { type Release, backupOf, castOf, recorded } from './files.ts';

/** Today's server on a release's backup, at the moment when that was taken. */
export async function serveRelease(release: Release) {
  const server = new TestServer({});
  server.now = castOf(release).now;
  server.database = await createTestDatabase(undefined, 'empty');
  const rows = await restore(server.database.environment, createReadStream(backupOf(release)));
  await server.start();
  return { server, rows, close: () => server.stop().then(() => server.database.remove()) };
}

/** The releases padded a player's statistics with the games that they had never played. */
function unpadded(body) {
  return body.variants ? { ...body, variants: body.variants.filter(({ played }) => played > 0) } : body;
}

/** The second counted a match that was won without clearing the table as a loss. Ada and Cy each won one so. */
function withMatchWon(body, release: Release) {
  const { ada, cy } = castOf(release).players;
  if (release !== 'second' || !body.variants || ![ada.id, cy.id].includes(body.player?.id)) return body;
  const [{ variant, played, won, noUndoWins, bestScore, bestTime }, ...others] = body.variants;
  return { ...body, variants: [{ variant, played, won: won + 1, noUndoWins, bestScore, bestTime }, ...others] };
}

/** They also gave a hidden player's name. Only that player's own account, which has more fields, still does. */
function unnamed(body, hiddenId?: string) {
  const isHidden = (value) => hiddenId && value?.id === hiddenId && Object.keys(value).length === 2;
  return JSON.parse(JSON.stringify(body), (_, value) =>
    isHidden(value) ? { id: hiddenId, name: 'Hidden player', nameless: 'hidden' } : value,
  );
}

/** Asks what a release was asked, apart from `skipped`. An answer may have gained fields. */
export async function expectAnswersOf(
  release: Release,
  server: TestServer,
  skipped: { who: string; path: string }[] = [],
) {
  const { players } = castOf(release);
  for (const { who, path, status, body } of recorded(release, 'answers', reviveStoredReply)) {
    if (skipped.some((each) => each.who === who && each.path === path)) continue;
    const reply = await server.request(players[who] ?? {}, `GET ${path}`);
    const answer = { status: reply.status, body: reply.body };
    const expected = { status, body: unnamed(withMatchWon(unpadded(body), release), players.hidden?.id) };
    expect.soft(answer, `GET ${path}, asked by ${who}`).toMatchObject(expected);
  }
}
