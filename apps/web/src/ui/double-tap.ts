// The second half of a double tap must not press what the first half opened or uncovered. One guard serves every page.
import { on } from 'svelte/events';

/** The longest gap in a double tap, from lifting to pressing again, in milliseconds. */
const GAP = 350;
/** How far apart its two halves may land, in pixels. */
const SPREAD = 40;
/** A dialog counts, since a press on its backdrop closes it. */
const PRESSABLE = 'a,button,input,label,select,textarea,summary,dialog';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly control: Element | undefined;
}

/** The tap that counted last, and when the finger was last lifted from it. */
let first: (Tap & { readonly liftedAt: number }) | undefined;
let current: Tap | undefined;
let byMouse = false;
let stray: 'replaced' | 'repeated' | undefined;

function controlAt(x: number, y: number): Element | undefined {
  return document.elementFromPoint(x, y)?.closest(PRESSABLE) ?? undefined;
}

function strayKind(tap: Tap, time: number): typeof stray {
  if (!first || time - first.liftedAt > GAP || Math.hypot(tap.x - first.x, tap.y - first.y) > SPREAD) return undefined;
  // It looks where the first tap fell, so that a quick tap on a neighbour that was there all along still counts.
  if (controlAt(first.x, first.y) !== first.control) return 'replaced';
  return tap.control === first.control && tap.control?.hasAttribute('data-single-tap') ? 'repeated' : undefined;
}

function press({ clientX: x, clientY: y, timeStamp, pointerType }: PointerEvent): void {
  current = { x, y, control: controlAt(x, y) };
  byMouse = pointerType === 'mouse';
  stray = strayKind(current, timeStamp);
}

function lift({ timeStamp }: PointerEvent): void {
  // A third tap is as stray as the second. But steady taps on a `data-single-tap` button are meant, so some count.
  if (stray === 'repeated') return;
  const counted = stray ? first : current;
  first = counted && { ...counted, liftedAt: timeStamp };
}

function swallow(event: MouseEvent): void {
  // The system counts a mouse's clicks, at the speed that its owner has set.
  if (byMouse && event.detail < 2) stray = undefined;
  if (!stray) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // The next click may come from a key or a screen reader, with no press before it.
  if (event.type === 'click') stray = undefined;
}

/** For code that makes taps of pointer events itself, and so never sees the click that is swallowed. */
export function isStrayTap(): boolean {
  return stray !== undefined;
}

/**
 * Swallows the second half of a double tap if something else now lies under the finger, or if it falls on the same
 * `data-single-tap` button. It lasts until the returned function is called.
 */
export function guardDoubleTaps(): () => void {
  const early = { capture: true };
  const stops = [
    on(window, 'pointerdown', press, early),
    on(window, 'pointerup', lift, early),
    on(window, 'mousedown', swallow, early),
    on(window, 'click', swallow, early),
    on(window, 'keydown', () => (stray = undefined), early),
  ];
  return () => stops.forEach((stop) => stop());
}
