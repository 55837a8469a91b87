import {
  type Game,
  type GameRecord,
  type Reveal,
  type SeenEntry,
  type SeenLog,
  applyAndShow,
  formatAction,
  revealFrom,
  startGame,
  unwrap,
  viewOfPosition,
} from '@spinneret/engine';
import { LRUCache } from 'lru-cache';
import type { Queries } from '../../platform/database/direct.ts';
import { found } from '../../platform/failure.ts';
import { keepJson } from '../../platform/kept-json.ts';
import { Lanes } from '../../platform/lanes.ts';
import { MINUTE } from '../../platform/time.ts';
import { readDeal } from './deals.ts';
import { slicesOfLog } from './logs.ts';
import type { FullRow } from './rows.ts';

/** A game's log, replayed up to some `seq`. Many readers share it, so nothing in it may be changed. */
export interface Replay {
  readonly game: Game;
  readonly log: SeenLog;
  readonly record: GameRecord;
  readonly reveal: Reveal;
  /** The log's entries as JSON, with commas between. */
  readonly written: string;
}

/** In actions, which take about 350 bytes each; the rest of a game counts as 40. */
const CACHE_SIZE = 100_000;

function atOpening(row: FullRow): Replay {
  const { variant, start } = readDeal(row.deal);
  const opening = viewOfPosition(start);
  return {
    game: startGame(variant, opening),
    log: { opening, entries: [] },
    record: { variant, start, actions: [] },
    reveal: revealFrom(start),
    written: '',
  };
}

/** Replays logs in slices, once for all who ask. A log only grows, so a kept replay needs only the actions since. */
export class Replays {
  private readonly cache = new LRUCache<string, Replay>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ game }) => 40 + game.seq,
    ttl: 5 * MINUTE,
    ttlResolution: 1000,
    updateAgeOnGet: true,
  });
  private readonly byGame = new Lanes(1);

  constructor(private readonly database: Queries) {}

  /** Up to the row's head, and no further. */
  of(row: FullRow): Promise<Replay> {
    return this.byGame.run(row.id, async () => {
      const kept = this.cache.get(row.id);
      if (kept?.game.seq === row.seq) return kept;
      if (kept && kept.game.seq > row.seq) return this.extend(atOpening(row), row);
      const replay = await this.extend(kept ?? atOpening(row), row);
      this.cache.set(row.id, replay);
      return replay;
    });
  }

  dropIdle(): void {
    this.cache.purgeStale();
  }

  private async extend(from: Replay, row: FullRow): Promise<Replay> {
    const { reveal, record, log } = from;
    const [actions, entries] = [[...record.actions], [...log.entries]];
    let { game, written } = from;
    const slices = slicesOfLog(this.database, row.id, game.seq, row.seq);
    while (game.seq < row.seq) {
      const slice: SeenEntry[] = [];
      for (const { action, at } of found((await slices.next()).value, 'error.noSuch.game')) {
        const next = unwrap(applyAndShow(game, action, reveal));
        game = next.game;
        actions.push(action);
        slice.push({ action: formatAction(action), at: at - row.beganAt.getTime(), shown: next.shown });
      }
      entries.push(...slice);
      written += (written && ',') + JSON.stringify(slice).slice(1, -1);
    }
    const { opening } = log;
    const text = `{"opening":${JSON.stringify(opening)},"entries":[${written}]}`;
    return { game, log: keepJson({ opening, entries }, text), record: { ...record, actions }, reveal, written };
  }
}
