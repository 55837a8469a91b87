// Measures the built table in Chromium. usage: npm run bench:table [-- transfer | offline | latency | frames | review]…
import { rmSync } from 'node:fs';
import { loadavg } from 'node:os';
import { startNode } from '@spinneret/system-tests/processes/node';
import { temporaryFolder } from '@spinneret/system-tests/processes/program';
import { measureFrames } from './frames.ts';
import { measureLatency } from './latency.ts';
import { measureOffline } from './offline.ts';
import { measureReview } from './review.ts';
import { startBrowser } from './screen.ts';
import { PLAIN_HOST, measureTransfer } from './transfer.ts';

const browser = await startBrowser([`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`]);
const folder = temporaryFolder('table');
const node = await startNode({ DATA_DIR: folder });

const MEASURES: Record<string, () => Promise<string[]>> = {
  transfer: () => measureTransfer(browser, node.port),
  offline: () => measureOffline(browser, node.port),
  latency: () => measureLatency(browser, node.port),
  frames: () => measureFrames(browser, node.url),
  review: () => measureReview(browser, node.url),
};

try {
  const asked = process.argv.slice(2).filter((name) => name !== '--');
  console.log(`Chromium ${browser.version()}, load average ${loadavg()[0]?.toFixed(1)}`);
  for (const name of asked.length > 0 ? asked : Object.keys(MEASURES)) {
    const measure = MEASURES[name];
    if (!measure) throw new Error(`There is no measure called ${name}.`);
    console.log((await measure()).join('\n'));
  }
} finally {
  await browser.close();
  await node.close();
  rmSync(folder, { recursive: true, force: true });
}
