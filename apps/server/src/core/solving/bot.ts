import { VARIANTS, VARIANT_IDS, type VariantId } from '@spinneret/engine';
import { BOT_LEVELS, type BotLevel } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { Lanes } from '../../platform/lanes.ts';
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
  private readonly playing = new Lanes(1);

  constructor(
    private readonly database: Database,
    private readonly solver: Solver,
    private readonly clock: Clock,
  ) {}

  /** A game of the bot's on a deal that this player has not met. */
  gameFor(playerId: string, variant: VariantId, level: BotLevel): Promise<string> {
    return this.findOrPlay(variant, level, 'desc', { deal: { games: { none: { playerId } } } });
  }

  /** A game to watch where nobody has played yet. It is the oldest, which is the last to be given out as a rival. */
  gameOnShow(): Promise<string> {
    return this.findOrPlay(ON_SHOW.variant, ON_SHOW.level, 'asc');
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

  /** Those who find none take turns, and so find the game that is played for the first of them. */
  private async findOrPlay(
    variant: VariantId,
    level: BotLevel,
    order: Prisma.SortOrder,
    among?: Prisma.GameWhereInput,
  ): Promise<string> {
    const where = { ...among, playerId: botId(level), variant };
    const find = async (): Promise<string | undefined> => (await findGames(this.database, where, 1, order))[0]?.id;
    const play = async (): Promise<string> =>
      (await find()) ?? this.store(level, await this.solver.ask('botGame', { variant, level }));
    return (await find()) ?? this.playing.run(`${variant} ${level}`, play);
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
