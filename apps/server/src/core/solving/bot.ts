import { VARIANTS, VARIANT_IDS, type VariantId } from '@spinneret/engine';
import { BOT_LEVELS, type BotLevel } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Clock } from '../../platform/time.ts';
import { offerGame } from '../games/changes.ts';
import { storeDeal } from '../games/deals.ts';
import { insertGame } from '../games/new-game.ts';
import { replayPast } from '../games/past.ts';
import { countGames, findGames } from '../games/queries.ts';
import { NO_NAME, botId } from '../players/names.ts';
import { createPlayer } from '../players/players.ts';
import type { Solver } from './solver.ts';
import type { Tasks } from './worker.ts';

/** The first game, at the best level, is quick to play and seldom lost. */
const ON_SHOW = { variant: VARIANT_IDS[0]!, level: 'hard' } as const;

/** The level that is played unless another is chosen, so every game gets it first. */
const USUAL_LEVEL: BotLevel = 'medium';

/** Games played beforehand, as rivals for a lone visitor. Each serves many people. Each level is a player of its own. */
export class Bot {
  private readonly playing = new Map<string, Promise<string>>();

  constructor(
    private readonly database: Database,
    private readonly solver: Solver,
    private readonly clock: Clock,
  ) {}

  /** A game of the bot's on a deal that this player has not met. */
  async gameFor(playerId: string, variant: VariantId, level: BotLevel): Promise<string> {
    const unmet = { playerId: botId(level), variant, deal: { games: { none: { playerId } } } };
    const [ready] = await findGames(this.database, unmet, 1);
    return ready?.id ?? this.playNow(variant, level);
  }

  /** A game to watch where nobody has played yet. It is the oldest, which is the last to be given out as a rival. */
  async gameOnShow(): Promise<string> {
    const { variant, level } = ON_SHOW;
    const [ready] = await findGames(this.database, { playerId: botId(level), variant }, 1, 'asc');
    return ready?.id ?? this.playNow(variant, level);
  }

  /** Plays one game of a variant and level that has none which nobody has met. */
  async playAhead(): Promise<void> {
    for (const level of new Set([USUAL_LEVEL, ...BOT_LEVELS])) {
      for (const variant of VARIANT_IDS) {
        const unmet = { playerId: botId(level), variant, attempts: { none: {} } };
        if (await countGames(this.database, unmet)) continue;
        await this.store(level, await this.solver.prepare('botGame', { variant, level }));
        return;
      }
    }
  }

  /** All who ask meanwhile share the game. */
  private playNow(variant: VariantId, level: BotLevel): Promise<string> {
    const key = `${variant} ${level}`;
    const game =
      this.playing.get(key) ??
      this.solver
        .ask('botGame', { variant, level })
        .then((played) => this.store(level, played))
        .finally(() => this.playing.delete(key));
    this.playing.set(key, game);
    return game;
  }

  private async store(level: BotLevel, { deal, past: log }: ReturnType<Tasks['botGame']>): Promise<string> {
    const past = await replayPast({ variant: VARIANTS[deal.variant], start: deal.start }, log);
    const now = this.clock();
    const bot = { id: botId(level), name: NO_NAME, unlisted: true, createdAt: new Date(now) };
    return this.database.$transaction(async (transaction) => {
      await createPlayer(transaction, bot);
      const beganAt = now - (log.at(-1)?.at ?? 0);
      const stored = await storeDeal(transaction, deal);
      const id = await insertGame(transaction, { playerId: bot.id, deal: stored, origin: 'bot', beganAt, past });
      await offerGame(transaction, id);
      return id;
    });
  }
}
