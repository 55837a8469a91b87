import type { Attachment } from 'svelte/attachments';

/** When the control that has the focus leaves the page, the element that `selector` finds takes it, and so is read out. */
export function keepFocusIn(selector: string): Attachment<HTMLElement> {
  return (area) => {
    function keepFocus(): void {
      if (document.activeElement !== document.body) return;
      area.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    }
    const observer = new MutationObserver(keepFocus);
    observer.observe(area, { childList: true, subtree: true });
    keepFocus();
    return () => observer.disconnect();
  };
}
