// Work in hand is kept after the `#` of the address, so it outlasts a reload and never reaches the server.
import {
  type Game,
  type KnownTable,
  type Play,
  formatAction,
  formatTableCode,
  lineOf,
  parseAction,
  parseTableCode,
  startKnown,
} from '@spinneret/engine';
import { faultsOf } from './counts.ts';
import { type Entry, cardsOf, entryOf, goTo } from './entry.ts';
import { playOn, startOf, tableOf } from './following.ts';

/** Far more than any game takes. */
const MAX_PLAYS = 2000;

export function formatEntry({ table, pile, slot, newDeal }: Entry): string {
  const fields = new URLSearchParams({ game: table.variant.id, draft: formatTableCode(table), pile: String(pile) });
  if (slot !== null) fields.set('slot', String(slot));
  if (newDeal) fields.set('new', '1');
  return String(fields);
}

export function parseEntry(hash: string): Entry | undefined {
  const fields = new URLSearchParams(hash);
  const table = parseTableCode(fields.get('game') ?? '', fields.get('draft') ?? '');
  if (!table.ok) return undefined;
  const [pile = 0, slot = -1] = ['pile', 'slot'].map((name) => Number.parseInt(fields.get(name) ?? ''));
  const entry = goTo({ ...entryOf(table.value), newDeal: fields.has('new') }, pile || 0);
  return slot in cardsOf(entry) ? goTo(entry, entry.pile, slot) : entry;
}

export function formatProgress(game: Game): string {
  const moves = lineOf(game).map(formatAction).join(' ');
  return String(new URLSearchParams({ from: formatTableCode(tableOf(startOf(game))), moves }));
}

function parsePlays(text: string): Play[] {
  return text.split(' ', MAX_PLAYS).flatMap((word) => {
    const action = parseAction(word);
    return action.ok && (action.value.kind === 'move' || action.value.kind === 'deal') ? [action.value as Play] : [];
  });
}

/** The game that was in hand, or else one on the link's own table. Undefined if that does not add up. */
export function parseProgress(hash: string, linked: KnownTable): Game | undefined {
  const fields = new URLSearchParams(hash);
  const from = parseTableCode(linked.variant.id, fields.get('from') ?? '');
  if (from.ok && faultsOf(from.value).length === 0) {
    return playOn(startKnown(from.value), parsePlays(fields.get('moves') ?? ''));
  }
  return faultsOf(linked).length === 0 ? startKnown(linked) : undefined;
}
