import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { useServer } from '../../testing/server.ts';
import { shareAssets } from './shared-assets.ts';

const server = useServer();

async function startRelease(number: number) {
  const folder = mkdtempSync(join(tmpdir(), 'spinneret-test-'));
  writeFileSync(join(folder, `entry-${number}.js`), `'♠ ${number}'`);
  writeFileSync(join(folder, 'common.css'), 'a {}');
  await shareAssets(server.services.database, folder, ++server.now).finally(() => rmSync(folder, { recursive: true }));
}

it('serves the files of the five releases that started last, however often one restarts', async () => {
  for (const release of [1, 2, 3, 4, 5, 6, 6, 6]) await startRelease(release);
  const get = (name: string) => fetch(`${server.url}/assets/${name}`);
  expect((await get('entry-1.js')).status).toBe(404);
  expect((await get('common.css')).headers.get('content-type')).toBe('text/css');
  const kept = await get('entry-2.js');
  expect(await kept.text()).toBe("'♠ 2'");
  expect(Object.fromEntries(kept.headers)).toMatchObject({
    'content-type': 'text/javascript',
    'cache-control': expect.stringContaining('immutable'),
  });
});
