import type { Game } from '@spinneret/engine';
import { announce, toast } from '../../ui/toast.svelte.ts';
import { COLUMN_KEYS, type Shortcut, keyName } from '../input/keys.ts';
import { describeMoves, describeTable } from '../input/speech.ts';
import type { Hand } from './hand.svelte.ts';

interface Cursor {
  focusColumn(column: number): void;
  currentColumn(): number;
}

/** The keys that play the cards. */
export function cardShortcuts(game: Game, hand: Hand, cursor: Cursor): Shortcut[] {
  const digits = COLUMN_KEYS.slice(0, game.table.columns.length);
  return [
    {
      keys: digits,
      shown: digits.length > 9 ? ['1–9', '0'] : [`1–${digits.length}`],
      does: 'Pick up a column, or put down on it. The same key twice finds a place',
      run(key) {
        cursor.focusColumn(digits.indexOf(key));
        hand.tap(digits.indexOf(key));
      },
    },
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      shown: ['←', '→'],
      does: 'Go from column to column. Enter or Space picks up and puts down',
      repeats: true,
      run: (key) => cursor.focusColumn(cursor.currentColumn() + (key === 'ArrowLeft' ? -1 : 1)),
    },
    {
      keys: ['ArrowUp', 'ArrowDown'],
      shown: ['↑', '↓'],
      does: 'Take more or fewer cards to an empty column',
      repeats: true,
      run: (key) => hand.cut(key === 'ArrowUp' ? 1 : -1, cursor.currentColumn()),
    },
    {
      keys: ['Escape'],
      shown: ['Esc'],
      does: 'Put the cards back',
      run() {
        if (hand.selection) announce('Put back.');
        hand.hold(null);
      },
    },
    { keys: ['D'], does: 'Deal from the stock', run: () => hand.act({ kind: 'deal' }) },
    { keys: ['U', 'Z', 'Ctrl+Z'], does: 'Undo', repeats: true, run: () => hand.act({ kind: 'undo' }) },
    { keys: ['R', 'Ctrl+Y', 'Ctrl+Shift+Z'], does: 'Redo', repeats: true, run: () => hand.act({ kind: 'redo' }) },
    { keys: ['M'], does: 'Read out the legal moves', run: () => toast(describeMoves(game)) },
    { keys: ['T'], does: 'Read out the top cards and the score', run: () => announce(describeTable(game)) },
  ];
}

export function runShortcut(event: KeyboardEvent, shortcuts: readonly Shortcut[]): void {
  const typing = event.target instanceof Element && event.target.closest('input:not([type=range]), select, textarea');
  if (typing || event.defaultPrevented || document.querySelector('dialog[open]')) return;
  const key = keyName(event);
  const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  if (shortcut.repeats || !event.repeat) shortcut.run(key);
}
