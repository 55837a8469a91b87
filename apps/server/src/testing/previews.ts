import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { PATHS } from '../platform/paths.ts';
import type { TestServer } from './server.ts';

/** Serves the pages' own index.html, so that these tests need no build of the web. Call it before `useServer`. */
export function useShell() {
  const built = PATHS.web;
  beforeAll(() => {
    PATHS.web = mkdtempSync(join(tmpdir(), 'spinneret-shell-'));
    copyFileSync(new URL('../../../web/index.html', import.meta.url), join(PATHS.web, 'index.html'));
  });
  afterAll(() => {
    rmSync(PATHS.web, { recursive: true });
    PATHS.web = built;
  });
}

/** A page as a crawler gets it. Its texts are left as the HTML has them. */
export async function crawl(server: TestServer, path: string, headers: Record<string, string> = {}) {
  const response = await fetch(server.url + path, { headers });
  const html = await response.text();
  expect(response.status).toBe(200);
  const tag = (name: string) => new RegExp(`<meta property="og:${name}" content="([^"]*)"`).exec(html)[1];
  const preview = { title: tag('title'), description: tag('description'), image: tag('image') };
  return { ...preview, preview, html, headers: response.headers };
}

/** Fetches a picture, and checks that it is a PNG of the promised size. */
export async function pictureAt(address: string) {
  const response = await fetch(address);
  const png = Buffer.from(await response.arrayBuffer());
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'image/png']);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1200, 630]);
  return png.toString('base64');
}
