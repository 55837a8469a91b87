import { readFileSync } from 'node:fs';
import type { BrowserContext } from '@playwright/test';
import { type Feature, SCRIPT_FEATURES } from './features.ts';

const KERNEL = new URL('../../../../../packages/solver/src/model/kernel.json', import.meta.url);

/** Runs in a page or a worker. */
function removeFeatures([features, vectorBytes]: [Feature[], number]) {
  for (const { owner, member, onlyStatic } of features) {
    const path = owner.split('.');
    const name = member ?? path.pop();
    const holder = path.reduce((parent, key) => parent?.[key], globalThis);
    for (const each of [owner === 'Window' ? globalThis : holder, !onlyStatic && holder?.prototype]) {
      if (each) Reflect.deleteProperty(each, name);
    }
  }
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [code]) {
      if (code.length === vectorBytes) throw new WebAssembly.CompileError('This engine has no SIMD.');
      return new Module(code);
    },
  });
}

/** Runs a script ahead of a browser's pages and workers. */
export async function runFirst(context: BrowserContext, script: string) {
  await context.addInitScript(script);
  await context.route('**/assets/*.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: 'text/javascript', body: script + (await response.text()) });
  });
}

/** Takes from a browser's pages and workers all that one of the oldest supported browsers lacks. */
export async function imitateOldBrowser(context: BrowserContext) {
  const vectorBytes = atob(JSON.parse(readFileSync(KERNEL, 'utf8')).vector).length;
  const lacking = SCRIPT_FEATURES.filter((feature) => feature.lacking);
  await runFirst(context, `(${removeFeatures})(${JSON.stringify([lacking, vectorBytes])});`);
}
