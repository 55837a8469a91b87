import { trimLink } from '@spinneret/protocol/constants';
import { failedKeys } from './failed-keys.ts';

history.replaceState(null, '', location.origin + trimLink(location.pathname + location.search + location.hash));

class Route {
  #address = $state(location.href);
  readonly path = $derived(new URL(this.#address).pathname);
  readonly query = $derived(new URL(this.#address).searchParams);
  readonly hash = $derived(new URL(this.#address).hash.slice(1));

  sync(): void {
    if (location.pathname !== this.path) failedKeys.clear();
    this.#address = location.href;
  }
}

/** The address on show. */
export const route = new Route();

/** A new path mounts its page afresh; a new query or hash does not. */
export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  route.sync();
}

/** Turns a plain click on one of our own links into a change of page without a reload. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute('download')) return;
  if (link.origin !== location.origin || link.pathname.startsWith('/api/')) return;
  if (link.getAttribute('href')?.startsWith('#')) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}
