import { randomInt } from 'node:crypto';
import type { Play, VariantId } from '@spinneret/engine';
import type { Database } from '../../platform/database/database.ts';
import { storeDeal } from '../../core/games/deals.ts';
import { type NewGame, insertGame } from '../../core/games/new-game.ts';
import { BOT_ID, NO_NAME } from '../../core/players/names.ts';
import type { Solver } from '../../core/solving/solver.ts';
import type { Tasks } from '../../core/solving/worker.ts';
import type { Clock } from '../../platform/time.ts';

const BOT = { id: BOT_ID, name: NO_NAME, unlisted: true };

/** A person thinks before each plan, and then carries it out briskly. */
function atHumanPace(lines: Play[][], won: boolean): NonNullable<NewGame['past']> {
  let at = 0;
  const past = lines.flatMap((line) =>
    line.map((action, index) => ({ action, at: (at += index === 0 ? randomInt(3000, 8000) : randomInt(1500, 3000)) })),
  );
  return won ? past : [...past, { action: { kind: 'resign' }, at: at + 10_000 }];
}

/** Games played beforehand by the hint planner, as rivals for a lone visitor. Each serves many people. */
export class Bot {
  private readonly playing = new Map<VariantId, Promise<string>>();

  constructor(
    private readonly database: Database,
    private readonly solver: Solver,
    private readonly clock: Clock,
  ) {}

  /** A game of the bot's on a deal that this player has not met. */
  async gameFor(playerId: string, variant: VariantId): Promise<string> {
    const ready = await this.database.game.findFirst({
      where: { playerId: BOT.id, variant, deal: { games: { none: { playerId } } } },
      select: { id: true },
      orderBy: { number: 'desc' },
    });
    if (ready) return ready.id;
    const game =
      this.playing.get(variant) ??
      this.solver
        .ask('botGame', { variant })
        .then((played) => this.store(played))
        .finally(() => this.playing.delete(variant));
    this.playing.set(variant, game);
    return game;
  }

  /** Plays one game of a variant that has none which nobody has met. */
  async playAhead(variants: readonly VariantId[]): Promise<void> {
    for (const variant of variants) {
      if (await this.database.game.count({ where: { playerId: BOT.id, variant, attempts: { none: {} } } })) continue;
      await this.store(await this.solver.prepare('botGame', { variant }));
      return;
    }
  }

  private store({ deal, lines, won }: ReturnType<Tasks['botGame']>): Promise<string> {
    const past = atHumanPace(lines, won);
    const now = this.clock();
    return this.database.$transaction(async (transaction) => {
      await transaction.player.createMany({ data: { ...BOT, createdAt: new Date(now) }, skipDuplicates: true });
      const beganAt = now - (past.at(-1)?.at ?? 0);
      const stored = await storeDeal(transaction, deal);
      const id = await insertGame(transaction, { playerId: BOT.id, deal: stored, origin: 'bot', beganAt, past });
      await transaction.game.update({ where: { id }, data: { offered: true } });
      return id;
    });
  }
}
