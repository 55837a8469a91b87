export function downloadText(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the file only once the player has agreed to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves a value as a file of one line of JSON. */
export function downloadJson(name: string, value: unknown): void {
  downloadText(name, `${JSON.stringify(value)}\n`, 'application/json');
}
