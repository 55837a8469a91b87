import type { Game } from '@spinneret/engine';
import { t } from '../../i18n/index.ts';
import { announce } from '../../ui/toast.svelte.ts';
import type { Shortcut } from '../input/keys.ts';
import { describeChange, describeTable } from '../input/speech.ts';
import type { Playback } from './playback.svelte.ts';
import type { Study } from './study.svelte.ts';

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

/** The keys of the reviews that have something to do just now. */
export function reviewShortcuts(study: Study): Shortcut[] {
  const { line, attempt, mistake, nextMistake } = study;
  const back = (): void => study.backToGame();
  const keys: (Shortcut | false | undefined)[] = [
    (line ?? attempt) && { keys: ['Escape'], shown: [t('play.keys.escape')], does: t('replay.backToGame'), run: back },
    nextMistake && { keys: ['N'], does: t('replay.nextMistake'), run: () => study.goTo(nextMistake) },
    mistake &&
      mistake.kind !== 'resigned' && { keys: ['Y'], does: t('replay.try'), run: () => study.tryAgain(mistake) },
    mistake && { keys: ['H'], does: t('replay.keys.better'), run: () => study.showBetter(mistake) },
    { keys: ['V'], does: t('replay.keys.view'), run: () => study.switchView() },
    !line && study.mayWin && { keys: ['W'], does: t('replay.keys.win'), run: () => study.showWin() },
    !line && study.losingSeq !== null && { keys: ['L'], does: t('replay.keys.loss'), run: () => study.showLoss() },
  ];
  return keys.filter((key) => key !== false && key !== undefined);
}
