/** A new object for each message, so that saying the same thing twice is heard twice. */
export const messages = $state<{ shown: { text: string } | null; spoken: { text: string } | null }>({
  shown: null,
  spoken: null,
});

let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something to a screen reader only. */
export function announce(text: string): void {
  messages.spoken = { text };
}

/** Shows a short message for as long as it takes to read, and speaks it. */
export function toast(text: string): void {
  messages.shown = { text };
  announce(text);
  clearTimeout(timer);
  timer = setTimeout(dismissToast, 2500 + 50 * text.length);
}

export function dismissToast(): void {
  messages.shown = null;
}
