import { type Difficulty, type Game, type VariantId, progressOf } from '@spinneret/engine';
import { type GameOrigin, type GameSummary, type Mark, clockStartOf, traitsOf } from '@spinneret/protocol';
import { type Deal, type Game as GameRow, Prisma } from '../../platform/database/generated/client.ts';
import { playerCalled, playerOf } from '../players/names.ts';

export const WITH_PLAYER = { player: { select: { id: true, name: true, program: true, unlisted: true } } } as const;

/** A player whose games are shown in lists. */
export const PUBLIC_PLAYER = { private: false, unlisted: false } as const;

export type SummaryRow = Prisma.GameGetPayload<{ include: typeof WITH_PLAYER }>;
export type FullRow = SummaryRow & { player: { private: boolean }; deal: Deal };

/** The schema maps each field to its name in snake case. */
export const columnOf = (field: string): string => field.replace(/[A-Z]/g, '_$&').toLowerCase();

/** A row of `games` as one value, since the driver is slow with many columns. */
export const GAME_JSON = Prisma.raw(
  `json_build_object(${Object.keys(Prisma.GameScalarFieldEnum)
    .map((field) => `'${field}', games.${columnOf(field)}`)
    .join()})`,
);

type NotInJson = { [Field in keyof GameRow]: GameRow[Field] extends Prisma.JsonValue ? never : Field }[keyof GameRow];
export type GameJson = Omit<GameRow, NotInJson> & Record<NotInJson, string>;

export function revive(row: GameJson): GameRow {
  const timeOf = (text: string | null): Date | null => (text === null ? null : new Date(`${text}Z`));
  return Object.assign(row, {
    number: BigInt(row.number),
    beganAt: new Date(`${row.beganAt}Z`),
    deadline: timeOf(row.deadline),
    firstActionAt: timeOf(row.firstActionAt),
    lastActionAt: timeOf(row.lastActionAt),
  } satisfies Pick<GameRow, NotInJson>);
}

const HEAD = ['seq', 'status', 'plays', 'undos', 'score', 'sets', 'hidden', 'turned', 'stock', 'dealsLeft'] as const;
export type Head = Pick<GameRow, (typeof HEAD)[number]>;
export const HEAD_COLUMNS = Prisma.raw(HEAD.map(columnOf).join());
export const headValues = (head: Head): Prisma.Sql => Prisma.join(HEAD.map((field) => head[field]));

export function headOf(game: Game): Head {
  const { seq, status, plays, undos } = game;
  const { score, sets, hidden, turned, stock, dealsLeft } = progressOf(game);
  return { seq, status, plays, undos, score, sets, hidden, turned, stock, dealsLeft };
}

export function durationOf(game: Pick<GameRow, 'variant' | 'beganAt' | 'firstActionAt' | 'lastActionAt'>): number {
  const { variant, beganAt, firstActionAt, lastActionAt } = game;
  const start = clockStartOf(variant as VariantId, firstActionAt?.getTime(), beganAt.getTime());
  return start !== undefined && lastActionAt ? lastActionAt.getTime() - start : 0;
}

/** A rating has only the first two, since the others are given to ranked games alone. */
export type Marked = Pick<GameRow, 'fast' | 'copied'> & Partial<Pick<GameRow, 'foreseen' | 'assisted'>>;

export function marksOf({ fast, copied, foreseen, assisted }: Marked, program: boolean): Mark[] {
  const found: Record<Mark, boolean | null | undefined> = { program, fast, copied, foreseen, assisted };
  return (Object.keys(found) as Mark[]).filter((mark) => found[mark]);
}

export function summaryOf(row: SummaryRow): GameSummary {
  const { id, seq, status, score, undos, sets, hidden, turned, stock, dealsLeft } = row;
  return {
    id,
    variant: row.variant as VariantId,
    seq,
    status,
    score,
    undos,
    ranked: row.ranked && !row.voided,
    player: row.alias ? playerCalled(row.alias) : playerOf(row.player),
    origin: row.origin as GameOrigin,
    cameFrom: row.cameFrom as GameOrigin | null,
    difficulty: row.difficulty as Difficulty | null,
    progress: { sets, hidden, turned, stock, dealsLeft, score },
    hints: row.hints,
    marks: marksOf(row, row.player.program || !traitsOf(row).byPerson),
    beganAt: row.beganAt.getTime(),
    duration: durationOf(row),
  };
}
