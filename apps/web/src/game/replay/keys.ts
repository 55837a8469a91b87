import type { Game } from '@spinneret/engine';
import { announce } from '../../ui/toast.svelte.ts';
import type { Shortcut } from '../input/keys.ts';
import { describeChange, describeTable } from '../input/speech.ts';
import type { Playback } from './playback.svelte.ts';

const LEAP = 10;

/** Moves through a replay, and tells a screen reader what it finds there. */
export function step(playback: Playback, by: number): void {
  const before: Game = playback.game;
  playback.seek(playback.index + by);
  const change = by === 1 ? describeChange(before, playback.game) : '';
  announce(`Move ${playback.index} of ${playback.last}. ${change}`);
}

export function playbackShortcuts(playback: Playback): Shortcut[] {
  const pair = (back: string, on: string, by: number): Omit<Shortcut, 'does'> => ({
    keys: [back, on],
    repeats: true,
    run: (key) => step(playback, key === back ? -by : by),
  });
  return [
    { keys: [' ', 'K'], shown: ['Space', 'K'], does: 'Play or pause', run: () => playback.toggle() },
    { ...pair('ArrowLeft', 'ArrowRight', 1), shown: ['←', '→'], does: 'One move back or on' },
    { ...pair('PageUp', 'PageDown', LEAP), does: 'Ten moves back or on' },
    { ...pair('Home', 'End', playback.last), does: 'The start or the end' },
    {
      keys: ['-', '+', '='],
      shown: ['−', '+'],
      does: 'Slower or faster',
      run: (key) => playback.changeSpeed(key === '-' ? -1 : 1),
    },
    { keys: ['T'], does: 'Read out the top cards and the score', run: () => announce(describeTable(playback.game)) },
  ];
}
