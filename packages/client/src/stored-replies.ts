/** For `JSON.parse`. Browsers hold replies in which `kind` corrected a game's `origin`. */
export function reviveStoredReply(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('origin' in value && 'kind' in value)) return value;
  const { kind, ...game } = value;
  return { ...game, origin: kind };
}
