/** Runs in the page. Lists the controls that something else is drawn over, or whose middle does not take a tap. */
export function findCovered(): string[] {
  const CONTROLS = 'a[href], button, input, select, textarea, summary';
  const INSET = 3;
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();

  function isPainted(element: Element) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
  }

  /** What scrolls may pass behind a bar, and a column that flashes is being pointed at. */
  function mayCover(element: Element | null): boolean {
    if (!element) return false;
    return (
      getComputedStyle(element).position === 'sticky' || element.matches('.flash') || mayCover(element.parentElement)
    );
  }

  function check(pointsOf: (box: DOMRect) => [number, number][], covers: (element: Element) => boolean) {
    for (const control of root.querySelectorAll<HTMLElement>(CONTROLS)) {
      const whole = control.closest('label') ?? control;
      if (control.closest('.visually-hidden')) continue;
      for (const [x, y] of [...control.getClientRects()].flatMap(pointsOf)) {
        // A control that is not in the stack is scrolled out of sight there.
        const stack = document.elementsFromPoint(x, y);
        const above = stack.slice(0, Math.max(0, stack.indexOf(control)));
        const cover = above.find((element) => !whole.contains(element) && covers(element) && !mayCover(element));
        const name = control.ariaLabel ?? control.textContent.trim();
        if (cover) faults.add(`"${name}" is covered by ${cover.localName}.${cover.classList[0] ?? ''}`);
      }
    }
  }

  check(
    ({ x, y, width, height }) => [[x + width / 2, y + height / 2]],
    () => true,
  );
  // What lets a tap through still hides the control.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);
  check(
    ({ left, right, top, bottom }) =>
      [left + INSET, (left + right) / 2, right - INSET].flatMap((x) =>
        [top + INSET, (top + bottom) / 2, bottom - INSET].map((y): [number, number] => [x, y]),
      ),
    isPainted,
  );
  document.adoptedStyleSheets.pop();
  return [...faults];
}
