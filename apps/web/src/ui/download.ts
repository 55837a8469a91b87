/** Saves a value as a file of one line of JSON. */
export function downloadJson(name: string, value: unknown): void {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(value)}\n`], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the file only once the player has agreed to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
