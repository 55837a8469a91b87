/** Safari throws at more than 100 changes of the address in 30 seconds. */
const PACE = 350;

/** Keeps the `#` part of the address current while the calling component lives. The router is not told. */
export function keepInAddress(hash: () => string): void {
  const { pathname } = location;
  let written: { hash: string; at: number } | undefined;
  $effect(() => {
    const wanted = hash();
    // An address that has only been opened stays as short as it was.
    written ??= { hash: wanted, at: 0 };
    if (wanted === written.hash) return;
    const write = (): void => {
      // The page stays on show until the next has arrived.
      if (location.pathname === pathname) history.replaceState(null, '', `#${wanted}`);
      written = { hash: wanted, at: Date.now() };
    };
    const wait = written.at + PACE - Date.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  });
}
