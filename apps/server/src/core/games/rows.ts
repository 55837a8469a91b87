import { type Game, type VariantId, progressOf } from '@spinneret/engine';
import { type GameOrigin, type GameSummary, type Mark, clockStartOf, traitsOf } from '@spinneret/protocol';
import { Prisma, type Game as GameRow } from '../../platform/database/generated/client.ts';
import { playerOf } from '../players/names.ts';

export const WITH_PLAYER = { player: { select: { id: true, name: true, program: true } } } as const;
export const IN_FULL = {
  player: { select: { id: true, name: true, program: true, private: true } },
  deal: true,
} as const;

/** A player whose games are shown in lists. */
export const PUBLIC_PLAYER = { private: false, unlisted: false } as const;

export type SummaryRow = Prisma.GameGetPayload<{ include: typeof WITH_PLAYER }>;
export type FullRow = Prisma.GameGetPayload<{ include: typeof IN_FULL }>;

/** Every column of `games` under Prisma's name for it, for `json_build_object`. The driver is slow with many columns. */
export const GAME_FIELDS = Prisma.raw(`
  'id', games.id, 'number', number, 'playerId', player_id, 'dealId', deal_id, 'variant', games.variant, 'origin', origin,
  'ranked', ranked, 'undoAllowed', undo_allowed, 'hintsAllowed', hints_allowed, 'hints', hints, 'fast', fast,
  'copied', copied, 'offered', offered, 'ghostGameId', ghost_game_id, 'sourceGameId', source_game_id,
  'cameFrom', came_from, 'beganAt', began_at, 'deadline', deadline, 'seq', seq, 'status', status, 'plays', plays,
  'undos', undos, 'score', score, 'sets', sets, 'hidden', games.hidden, 'turned', turned, 'stock', stock,
  'dealsLeft', deals_left, 'firstActionAt', first_action_at, 'lastActionAt', last_action_at`);

/** A row as JSON gives it, with text for its times. */
export type Unrevived<Row> = {
  [Name in keyof Row]: Date extends Row[Name] ? Exclude<Row[Name], Date> | string : Row[Name];
};

export function revive<Row extends GameRow>(row: Unrevived<GameRow> & Unrevived<Row>): Row {
  const timeOf = (text: string | null): Date | null => (text === null ? null : new Date(`${text}Z`));
  return Object.assign(row, {
    number: BigInt(row.number),
    beganAt: timeOf(row.beganAt),
    deadline: timeOf(row.deadline),
    firstActionAt: timeOf(row.firstActionAt),
    lastActionAt: timeOf(row.lastActionAt),
  }) as unknown as Row;
}

export type Head = Pick<
  GameRow,
  'seq' | 'status' | 'plays' | 'undos' | 'score' | 'sets' | 'hidden' | 'turned' | 'stock' | 'dealsLeft'
>;

export function headOf(game: Game): Head {
  const { seq, status, plays, undos } = game;
  const { score, sets, hidden, turned, stock, dealsLeft } = progressOf(game);
  return { seq, status, plays, undos, score, sets, hidden, turned, stock, dealsLeft };
}

/** The columns of `games` that `headValues` fills. */
export const HEAD_COLUMNS = Prisma.raw('seq, status, plays, undos, score, sets, hidden, turned, stock, deals_left');

export function headValues(head: Head): Prisma.Sql {
  const { seq, status, plays, undos, score, sets, hidden, turned, stock, dealsLeft } = head;
  return Prisma.sql`${seq}, ${status}::game_status, ${plays}, ${undos}, ${score}, ${sets}, ${hidden}, ${turned},
    ${stock}, ${dealsLeft}`;
}

export function durationOf(game: Pick<GameRow, 'variant' | 'beganAt' | 'firstActionAt' | 'lastActionAt'>): number {
  const { variant, beganAt, firstActionAt, lastActionAt } = game;
  const start = clockStartOf(variant as VariantId, firstActionAt?.getTime(), beganAt.getTime());
  return start !== undefined && lastActionAt ? lastActionAt.getTime() - start : 0;
}

export function marksOf({ fast, copied }: Pick<GameRow, 'fast' | 'copied'>, program: boolean): Mark[] {
  const found: Record<Mark, boolean | null> = { program, fast, copied };
  return (Object.keys(found) as Mark[]).filter((mark) => found[mark]);
}

export function summaryOf(row: SummaryRow): GameSummary {
  const { id, seq, status, score, undos, ranked, sets, hidden, turned, stock, dealsLeft } = row;
  return {
    id,
    variant: row.variant as VariantId,
    seq,
    status,
    score,
    undos,
    ranked,
    player: playerOf(row.player),
    origin: row.origin as GameOrigin,
    cameFrom: row.cameFrom as GameOrigin | null,
    progress: { sets, hidden, turned, stock, dealsLeft, score },
    hints: row.hints,
    marks: marksOf(row, row.player.program || !traitsOf(row).byPerson),
    beganAt: row.beganAt.getTime(),
    duration: durationOf(row),
  };
}
