/** Runs in the page. Lists the text that is cut off, spills from its box or runs into other text, and whatever scrolls sideways. */
export function findClipping(width: number): string[] {
  const SLACK = 1.5;
  const BOXES = 'button, .button, label, nav a, th, td, header, dialog, .panel';
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const nameOf = (element: Element) => `${element.localName}.${element.classList[0] ?? ''}`;

  if (document.documentElement.scrollWidth > width) faults.add('The page scrolls sideways');
  for (const element of root.querySelectorAll(':not(input, textarea)')) {
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1) faults.add(`${nameOf(element)} scrolls sideways`);
  }

  /** Each line of text that is on show, less the part of a typeface's box that its letters do not fill. */
  const lines: { text: string; parent: Element; left: number; right: number; top: number; bottom: number }[] = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode.textContent!.trim();
    const parent = texts.currentNode.parentElement!;
    // By design, a player's name may be shortened, cards overlap, and the brand's name gives way to the links.
    if (!text || parent.closest('.visually-hidden, .card, bdi, select, header > [href="/"]')) continue;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    for (const line of range.getClientRects()) {
      if (line.left < -SLACK || line.right > width + SLACK) faults.add(`"${text}" leaves the screen`);
      // A typeface's own box is taller than its letters.
      const [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
      let scrolled = false;
      const shown = { text, parent, left: line.left, right: line.right, top, bottom };
      for (let around = parent; around !== root.parentElement; around = around.parentElement!) {
        const { overflowX, overflowY, display, position } = getComputedStyle(around);
        if (/auto|scroll/.test(overflowY)) {
          scrolled = true;
          const box = around.getBoundingClientRect();
          [shown.top, shown.bottom] = [Math.max(shown.top, box.top), Math.min(shown.bottom, box.bottom)];
        }
        // The page scrolls behind its bar.
        if (position === 'sticky') shown.bottom = shown.top;
        if (display !== 'inline' && display !== 'contents' && (overflowX !== 'visible' || around.matches(BOXES))) {
          const box = around.getBoundingClientRect();
          const wide = line.left < box.left - SLACK || line.right > box.right + SLACK;
          const tall = !scrolled && (top < box.top || bottom > box.bottom);
          if (wide || tall) faults.add(`"${text}" is too ${wide ? 'wide' : 'tall'} for its ${nameOf(around)}`);
        }
        if (position === 'fixed') break;
      }
      if (shown.top < shown.bottom && parent.checkVisibility({ opacityProperty: true })) lines.push(shown);
    }
  }

  const blockOf = (element: Element): Element =>
    getComputedStyle(element).display === 'inline' ? blockOf(element.parentElement!) : element;
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      if (one.top >= other.bottom || other.top >= one.bottom) continue;
      const gap = Math.max(one.left - other.right, other.left - one.right);
      // The parts of one sentence touch. Two figures that do are read as one.
      if (gap < -SLACK || (gap < SLACK && blockOf(one.parent) !== blockOf(other.parent)))
        faults.add(`"${one.text}" runs into "${other.text}"`);
    }
  }
  return [...faults];
}
