/** Puts a count on the installed app's icon, where the system has such a thing. Zero clears it. */
export async function setIconBadge(count: number): Promise<void> {
  await navigator.setAppBadge?.(count).catch(() => undefined);
}
