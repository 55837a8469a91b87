import {
  type Action,
  type Game,
  type Outcome,
  type SeenLog,
  VARIANTS,
  accept,
  applyAction,
  applyAndShow,
  parseAction,
  refuse,
  revealFrom,
  scoreOf,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { MAX_ACTIONS, clockStartOf } from '@spinneret/protocol/constants';
import { writable } from 'svelte/store';
import { SolverThread } from '../../game/coach/solver-thread.ts';
import type { Dealer, DealerState, Details } from '../../game/dealer/dealer.ts';
import { t } from '../../i18n/index.ts';
import { navigate } from '../../platform/router.svelte.ts';
import { api } from '../../platform/session.svelte.ts';
import { toast } from '../../ui/toast.svelte.ts';
import { dealOnDevice } from './deals.ts';
import { type DeviceGame, merge, pathOf, practiceFrom, restarted, withAction } from './device-game.ts';
import { onSavedGameChange, readGame, readGames, saveGame } from './saved-games.ts';

interface DeviceState extends DealerState {
  readonly details: Details;
  readonly game: Game;
  readonly log: SeenLog;
  readonly stored: DeviceGame;
}

type Played = Pick<DeviceState, 'game' | 'log'>;

export type DeviceDealer = Dealer<DeviceState>;

function opening({ record }: DeviceGame): Played {
  const view = viewOfPosition(record.start);
  return { game: startGame(VARIANTS[record.variant], view), log: { opening: view, entries: [] } };
}

/** The state of a stored game, of which `from` has replayed some part already. */
function stateOf(stored: DeviceGame, from = opening(stored)): DeviceState {
  const { record, beganAt, times, status, undoAllowed } = stored;
  const reveal = revealFrom(record.start);
  let { game } = from;
  const entries = record.actions.slice(game.seq).map((action) => {
    const next = unwrap(applyAndShow(game, unwrap(parseAction(action)), reveal));
    game = next.game;
    return { action, at: times[game.seq - 1] ?? 0, shown: next.shown };
  });
  const details: Details = {
    id: stored.sentAs,
    variant: record.variant,
    origin: stored.practice ? 'import' : 'offline',
    status,
    beganAt,
    duration: (times.at(-1) ?? 0) - (clockStartOf(record.variant, times[0]) ?? 0),
    ranked: false,
    difficulty: stored.difficulty ?? null,
    hints: stored.hints,
    undoAllowed,
    mayPeek: status === 'playing',
    mayHaveRecord: status !== 'playing',
    dailyDate: null,
  };
  const log = entries.length > 0 ? { ...from.log, entries: [...from.log.entries, ...entries] } : from.log;
  return {
    stored,
    details,
    game,
    log,
    clockOffset: 0,
    mine: true,
    watchers: 0,
    pending: 0,
    trouble: null,
    blind: false,
    takenBack: null,
  };
}

/** The dealer of a game whose cards are on this device. */
export function deviceDealer(first: DeviceGame): DeviceDealer {
  const { variant, start } = first.record;
  const { solution } = first;
  const reveal = revealFrom(start);
  let state = stateOf(first);
  const { subscribe, set } = writable(state, () => {
    void catchUp();
    return onSavedGameChange(
      (key, movedTo) => key === state.stored.key && (movedTo ? moveTo(movedTo) : void catchUp()),
    );
  });

  function show(stored: DeviceGame): void {
    set((state = stateOf(stored, state)));
  }

  function save(stored: DeviceGame): void {
    show(stored);
    void saveGame(stored);
  }

  /** Takes up the moves of another tab, and the news that the game has been sent. */
  async function catchUp(): Promise<void> {
    const saved = await readGame(state.stored.key);
    const merged = saved && merge(state.stored, saved);
    if (merged) show(merged);
  }

  function moveTo(key: string): void {
    show({ ...state.stored, key });
    toast(t('offline.parted'));
    navigate(pathOf({ key }), { replace: true });
  }

  function act(action: Action): Outcome<Game> {
    const { game, stored } = state;
    if (action.kind === 'undo' && !stored.undoAllowed) return refuse('refusal.undoNotAllowed');
    if (game.seq >= MAX_ACTIONS && action.kind !== 'resign') return refuse('error.gameFull', { most: MAX_ACTIONS });
    const next = applyAction(game, action, reveal);
    if (!next.ok) return next;
    // Some browsers put this question to the player, so it waits until there is something to lose.
    if (game.seq === 0) navigator.storage?.persist().catch(() => undefined);
    save(withAction(stored, action, next.value, Date.now()));
    return accept(state.game);
  }

  return {
    subscribe,
    id: first.key,
    path: pathOf(first),
    shareable: false,
    deal: dealOnDevice,
    act,
    faces: () => Promise.resolve(),
    countHint: () => save({ ...state.stored, hints: Math.min(state.stored.hints + 1, MAX_ACTIONS) }),
    async restart() {
      act({ kind: 'resign' });
      const again = restarted(state.stored, Date.now());
      await saveGame(again);
      return pathOf(again);
    },
    async playFrom(seq, plays) {
      const practice = practiceFrom(state.stored, seq, plays, Date.now());
      await saveGame(practice);
      return pathOf(practice);
    },
    async otherGames() {
      return (await readGames())
        .filter(({ key, status, plays }) => key !== first.key && status === 'playing' && plays > 0)
        .map((game) => ({ ...game, variant: game.record.variant, path: pathOf(game) }));
    },
    // A peek only takes away a rank, which this game never had, so none is logged.
    async verdict() {
      const { record } = state.stored;
      const answer = await SolverThread.borrow((thread) => thread.ask((solver) => solver.verdict(record, solution)));
      return { seq: record.actions.length, ...answer };
    },
    async achievements() {
      const id = state.stored.sentAs;
      return id ? api('GET /games/:id/achievements', { params: { id } }) : undefined;
    },
    async disclose() {
      if (!solution) return { start, solution };
      const won = stateOf({ ...first, record: { variant, start, actions: solution } }).game;
      return { start, solution: { actions: solution, score: scoreOf(won) } };
    },
  };
}
