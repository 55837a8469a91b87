import type { Game } from '@spinneret/engine';
import { t } from '../../i18n/index.ts';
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
  announce(t('replay.stepped', { move: playback.index, last: playback.last, change }));
}

export function playbackShortcuts(playback: Playback): Shortcut[] {
  const pair = (back: string, on: string, by: number): Omit<Shortcut, 'does'> => ({
    keys: [back, on],
    repeats: true,
    run: (key) => step(playback, key === back ? -by : by),
  });
  return [
    {
      keys: [' ', 'K'],
      shown: [t('replay.keys.space'), 'K'],
      does: t('replay.keys.toggle'),
      run: () => playback.toggle(),
    },
    { ...pair('ArrowLeft', 'ArrowRight', 1), shown: ['←', '→'], does: t('replay.keys.step') },
    { ...pair('PageUp', 'PageDown', LEAP), does: t('replay.keys.leap') },
    { ...pair('Home', 'End', playback.last), does: t('replay.keys.ends') },
    {
      keys: ['-', '+', '='],
      shown: ['−', '+'],
      does: t('replay.keys.speed'),
      run: (key) => playback.changeSpeed(key === '-' ? -1 : 1),
    },
    { keys: ['T'], does: t('play.keys.readTable'), run: () => announce(describeTable(playback.game)) },
  ];
}
