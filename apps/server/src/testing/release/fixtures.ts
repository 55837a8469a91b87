import { createReadStream, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { restore } from '../../platform/backup/restore.ts';
import { createTestDatabase } from '../database.ts';
import { TestServer } from '../server.ts';
import cast from './cast.json' with { type: 'json' };

export { cast };

export function recorded(name: 'answers' | 'openapi') {
  return JSON.parse(gunzipSync(readFileSync(new URL(`${name}.json.gz`, import.meta.url))).toString());
}

/** Today's server on the release's backup, at the moment when that was taken. */
export async function serveRelease() {
  const server = new TestServer({});
  server.now = cast.now;
  server.database = await createTestDatabase(undefined, 'empty');
  const backup = createReadStream(new URL('backup.jsonl.gz', import.meta.url));
  const rows = await restore(server.database.environment, backup);
  await server.start();
  return { server, rows, close: () => server.stop().then(() => server.database.remove()) };
}
