import type { Player } from '@spinneret/protocol';

/** What to call a player who has no name of their own, in place of the server's English. */
export type NameFor = (nameless: NonNullable<Player['nameless']>) => string;

/** Names such players, wherever a reply that has just arrived has them. */
export function fillNames(reply: unknown, nameFor: NameFor | undefined): void {
  if (!nameFor || typeof reply !== 'object' || reply === null) return;
  const player = reply as Partial<Player>;
  if (player.nameless) player.name = nameFor(player.nameless);
  else for (const part of Object.values(reply)) fillNames(part, nameFor);
}
