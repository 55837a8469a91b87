import type { Measure } from '@spinneret/protocol';

// These names are stored with the standings, so they never change.

export function dailyBoard(date: string, variant: string, noUndo: boolean): string {
  return `${variant}/${date}/daily${noUndo ? '/no-undo' : ''}`;
}

/** `period` is `all`, or the date of a week's Monday. */
export function variantBoard(variant: string, period: string, measure: Measure, noUndo: boolean): string {
  if (measure === 'no-undo-wins') return variantBoard(variant, period, 'wins', true);
  return `${variant}/${period}/${measure}${noUndo ? '/no-undo' : ''}`;
}

export function countsWins(board: string): boolean {
  return board.split('/')[2] === 'wins';
}
