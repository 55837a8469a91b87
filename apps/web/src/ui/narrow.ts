import type { Attachment } from 'svelte/attachments';

/**
 * Stands in for container queries, which older browsers lack. With `{ narrow: 17 }`, an element has the attribute
 * `data-narrow` while its content is less than 17rem wide.
 */
export function markNarrow(limits: Record<string, number>): Attachment<HTMLElement> {
  return (element) => {
    let frame = 0;
    function mark(): void {
      const { paddingLeft, paddingRight } = getComputedStyle(element);
      const width = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      for (const [name, limit] of Object.entries(limits)) element.toggleAttribute(`data-${name}`, width < limit * rem);
    }
    // A mark may change the height, which an observer must not do while it is being told of one.
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(mark)));
    observer.observe(element);
    mark();
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  };
}
