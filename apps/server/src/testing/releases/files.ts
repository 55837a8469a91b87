import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export type Release = 'first' | 'second';

const fileOf = (release: Release, name: string) => new URL(`${release}/${name}`, import.meta.url);

export const backupOf = (release: Release) => fileURLToPath(fileOf(release, 'backup.jsonl.gz'));

export const castOf = (release: Release) => JSON.parse(readFileSync(fileOf(release, 'cast.json'), 'utf8'));

export function recorded(
  release: Release,
  name: 'answers' | 'openapi' | 'browser',
  revive?: Parameters<JSON['parse']>[1],
) {
  return JSON.parse(gunzipSync(readFileSync(fileOf(release, `${name}.json.gz`))).toString(), revive);
}
