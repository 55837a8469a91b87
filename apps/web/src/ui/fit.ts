const SCALES = [1, 0.92, 0.85, 0.78, 0.7];

/** An attachment for a bar of labels that cannot wrap. It lowers `--fit`, which scales their type, until they fit. */
export function fitLabels(bar: HTMLElement): () => void {
  let frame = 0;
  function fit(): void {
    for (const scale of SCALES) {
      bar.style.setProperty('--fit', String(scale));
      // A label can spill from its button into the padding of a bar that still fits.
      if ([bar, ...bar.children].every((box) => box.scrollWidth <= box.clientWidth)) break;
    }
  }
  function fitSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  }
  const changes = new MutationObserver(fitSoon);
  // A class can make a label bolder.
  changes.observe(bar, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
  changes.observe(document.documentElement, { attributeFilter: ['data-large-print'] });
  addEventListener('resize', fitSoon);
  fitSoon();
  return () => {
    cancelAnimationFrame(frame);
    changes.disconnect();
    removeEventListener('resize', fitSoon);
  };
}
