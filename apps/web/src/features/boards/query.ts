import { navigate } from '../../platform/router.svelte.ts';

/** Changes parts of the address's query, so that a reload, a link and the Back button keep them. Null removes one. */
export function setQuery(changes: Record<string, string | null>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  navigate(address.href, { replace: true });
}
