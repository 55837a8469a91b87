// What MDN's data says that the oldest supported browsers lack.
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { BROWSERS } from '../../../tooling/browsers.ts';

export const MDN: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isBy = (version: unknown, limit: string) =>
  typeof version === 'string' && version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/** Whether a supported browser lacks a feature. The build adds a style's prefixes, so for styles those count. */
export function isLacking(feature: Identifier | undefined, prefixes = false): boolean {
  const support = feature?.__compat?.support;
  return Object.entries(support ? BROWSERS : {}).some(
    ([browser, oldest]) =>
      ![support[browser] ?? []]
        .flat()
        .filter((entry) => !entry.flags && !entry.alternative_name && (prefixes || !entry.prefix))
        .some((entry) => isBy(entry.version_added, oldest) && !isBy(entry.version_removed, oldest)),
  );
}

export interface Feature {
  /** A global, such as `Array` or `Intl.Locale`. */
  owner: string;
  member?: string;
  /** Such as `Response.json`, whose name an older method of instances has too. */
  onlyStatic?: boolean;
  lacking: boolean;
}

function featuresOf(owner: string, data: Identifier): Feature[] {
  const members = Object.entries(data).flatMap(([key, inner]) => {
    const member = key.replace(/_static$/, '');
    if (!/^[a-zA-Z][a-zA-Z\d]*$/.test(member) || member === owner.split('.').at(-1)) return [];
    const isClass = /^(Intl|WebAssembly)$/.test(owner) && /^[A-Z]/.test(member);
    return isClass
      ? featuresOf(`${owner}.${member}`, inner)
      : { owner, member, onlyStatic: member !== key, lacking: isLacking(inner) };
  });
  // What is new as a whole is known by its own name.
  return isLacking(data) ? [{ owner, lacking: true }] : members;
}

export const SCRIPT_FEATURES: Feature[] = Object.entries({
  ...MDN.api,
  ...MDN.javascript.builtins,
  WebAssembly: MDN.webassembly.api,
}).flatMap(([owner, data]) => featuresOf(owner, data));
