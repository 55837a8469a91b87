import type { LiveGame } from '@spinneret/client';
import { VARIANTS, refuse, replaySeen } from '@spinneret/engine';
import { derived, toStore } from 'svelte/store';
import type { Dealer, DealerState } from '../dealer/dealer.ts';
import { serverDealer } from '../dealer/server-dealer.ts';

/**
 * The dealer of a game that is played against a contest's clock. It is timed from the start, and it ends at 0:00
 * even if the server cannot be reached to say so, as the server last confirmed it.
 */
export function contestDealer(live: LiveGame, timeUp: () => boolean): Dealer {
  const dealer = serverDealer(live);
  const state = derived([dealer, toStore(timeUp)], ([dealt, late]): DealerState => {
    const { details, log } = live.state;
    if (!details || !log) return dealt;
    const cutOff = late && details.status === 'playing';
    const status = cutOff ? 'expired' : details.status;
    const allowed = (details.deadline ?? details.beganAt) - details.beganAt;
    const duration = status === 'expired' ? allowed : (log.entries.at(-1)?.at ?? 0);
    const game = (cutOff && dealt.pending > 0 && replaySeen(VARIANTS[details.variant], log).at(-1)) || dealt.game;
    return { ...dealt, game, details: { ...details, status, duration } };
  });
  return { ...dealer, ...state, act: (action) => (timeUp() ? refuse('rival.timeUp') : dealer.act(action)) };
}
