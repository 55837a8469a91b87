import { type Card, type Table, type TableCard, type Variant, runLength, stockSizeOf } from '@spinneret/engine';
import { fanSteps, indexScaleOf, isCrowded, isSqueezed } from './fan.ts';
import { type Box, type Geometry, columnBox } from './geometry.ts';

/** Where a card's top left corner lies, before it is scaled and turned about its centre. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly scale?: number;
  /** In degrees. */
  readonly turn?: number;
}

export interface Placement extends Pose {
  readonly id: number;
  readonly face: Card | null;
  readonly up: boolean;
  readonly area: 'column' | 'stock' | 'set' | 'web';
  /** Which column or set. */
  readonly pile: number;
  /** From 0 for the deepest card of the pile. */
  readonly depth: number;
  /** Wholly under another card. */
  readonly buried?: boolean;
  /** Face up, but unable to travel with the top run. */
  readonly stranded?: boolean;
  /** Part of a spread column, which lies over its neighbours. */
  readonly raised?: boolean;
  /** In a column that a spread one reaches over. */
  readonly veiled?: boolean;
  /** In a column so long that even its top card shows only its strip. */
  readonly cropped?: boolean;
  /** The size of the rank and suit, where a squeezed card has shrunk them. */
  readonly indexScale?: number;
}

/** Every card of a table, pile by pile and deepest first. */
export type Scene = readonly Placement[];

/** What a cropped card keeps below its strip, in card widths. */
const CORNERS = 0.15;

/** An imported position may have a stock in a game that deals none. */
export function hasStock(variant: Variant, table: Table): boolean {
  return stockSizeOf(variant) > 0 || table.stock.length > 0;
}

function placeColumn(variant: Variant, table: Table, geometry: Geometry, pile: number, spread: boolean): Placement[] {
  const column = table.columns[pile];
  if (!column) return [];
  const box = columnBox(geometry, pile);
  const whole = fanSteps(variant, column, geometry, box.height);
  const crowded = isCrowded(variant, column, whole, geometry.strip);
  const picture = geometry.cardHeight - geometry.lip - CORNERS * geometry.cardWidth;
  const steps = crowded ? fanSteps(variant, column, geometry, box.height + picture) : whole;
  const runStart = column.cards.length - runLength(variant, column);
  const raised = spread && isSqueezed(column, steps, geometry);
  const cropped = crowded && !raised;
  let y = box.y;
  return column.cards.map(({ id, face }, depth) => {
    const up = depth >= column.faceDown && face !== null;
    const step = steps[depth] ?? geometry.strip;
    const pose = raised ? spreadPose(geometry, pile, depth - column.faceDown) : { x: box.x, y };
    const indexScale = raised ? 1 : indexScaleOf(variant, column, depth, step, geometry.strip);
    y += step;
    const stranded = up && depth < runStart;
    return { id, face, up, area: 'column', pile, depth, x: pose.x, y: pose.y, raised, cropped, indexScale, stranded };
  });
}

/** A spread column shows every strip whole. What the table's height cannot hold goes on beside it. */
function spreadPose(geometry: Geometry, pile: number, place: number): Pose {
  const { x, y } = columnBox(geometry, pile);
  const perLane = Math.max(0, Math.floor((geometry.floor - y - geometry.cardHeight) / geometry.strip)) + 1;
  const shown = Math.max(0, place);
  const towardsMiddle = pile < geometry.columns.length / 2 ? 1 : -1;
  return {
    x: x + towardsMiddle * Math.floor(shown / perLane) * geometry.pitch,
    y: y + (shown % perLane) * geometry.strip,
  };
}

/** The place of one of the stock's piles, from 0 for the last to be dealt. */
export function stockPose({ stock, tray, room, cardWidth, cardHeight }: Geometry, pile: number, piles: number): Pose {
  const spare = tray === 'below' ? stock.width - cardWidth : stock.height - cardHeight;
  // The next pile to be dealt stays put, so that a thumb finds it without looking.
  const offset = ((piles - 1 - pile) * spare) / Math.max(5, piles - 1);
  if (tray === 'beside') return { x: stock.x, y: stock.y + spare - offset };
  return { x: stock.x + (room.leftHanded ? offset : spare - offset), y: stock.y };
}

function placeStock(table: Table, geometry: Geometry): Placement[] {
  const size = table.columns.length;
  const piles = Math.ceil(table.stock.length / size);
  return table.stock
    .map(({ id, face }, order): Placement => {
      const pose = stockPose(geometry, piles - 1 - Math.floor(order / size), piles);
      const depth = table.stock.length - 1 - order;
      return { id, face, up: false, area: 'stock', pile: 0, depth, ...pose, buried: order % size > 0 };
    })
    .reverse();
}

export function poseIn(box: Box, { cardWidth, cardHeight }: Geometry): Pose {
  return {
    x: box.x + (box.width - cardWidth) / 2,
    y: box.y + (box.height - cardHeight) / 2,
    scale: box.width / cardWidth,
  };
}

function placeSets(table: Table, place: (pile: number, depth: number) => Partial<Placement> & Pose): Placement[] {
  return table.sets.flatMap(({ cards }, pile) =>
    cards.map(({ id, face }: TableCard, depth): Placement => {
      return { id, face, up: face !== null, area: 'set', pile, depth, ...place(pile, depth) };
    }),
  );
}

export function sceneOf(variant: Variant, table: Table, geometry: Geometry, spread?: number): Scene {
  const columns = table.columns.flatMap((_, pile) => placeColumn(variant, table, geometry, pile, pile === spread));
  const lanes = columns.filter(({ raised }) => raised).map(({ x }) => x);
  const underLane = (card: Placement): boolean => !card.raised && lanes.some((x) => Math.abs(x - card.x) < 1);
  return [
    ...placeStock(table, geometry),
    ...columns.map((card) => (underLane(card) ? { ...card, veiled: true } : card)),
    ...placeSets(table, (pile, depth) => ({
      ...poseIn(geometry.slots[pile] ?? geometry.stock, geometry),
      buried: depth < (table.sets[pile]?.cards.length ?? 0) - 1,
    })),
  ];
}

export function samePose(one: Pose, other: Pose | undefined): boolean {
  return one.x === other?.x && one.y === other.y && one.scale === other.scale && one.turn === other.turn;
}

/** All about a card but where it lies. */
export interface Look extends Pick<Placement, 'face' | 'up' | 'buried' | 'veiled' | 'cropped' | 'indexScale'> {
  readonly dimmed?: boolean;
  readonly lit?: boolean;
}

const LOOKS = ['face', 'up', 'buried', 'veiled', 'cropped', 'indexScale', 'dimmed', 'lit'] as const;

export function sameLook(one: Look, other: Look): boolean {
  return LOOKS.every((key) => one[key] === other[key]);
}

/** The same cards before the opening deal: all on the stock. */
export function gathered(scene: Scene, geometry: Geometry): Scene {
  const top = { ...stockPose(geometry, 0, 1), up: false, area: 'stock', pile: 0, buried: true } as const;
  return scene.map((card) => (card.area === 'column' ? { ...card, ...top } : card));
}

/** The circle that a win's web fills, leaving room for the result below it or beside it. */
export function webCircle({ room, tray }: Geometry): { x: number; y: number; radius: number } {
  const radius =
    tray === 'below' ? Math.min(room.width / 2, room.height * 0.3) : Math.min(room.width * 0.27, room.height / 2);
  return tray === 'below'
    ? { x: room.width / 2, y: radius, radius }
    : { x: room.width * 0.3, y: room.height / 2, radius };
}

/** A won game's cards spun into a web, with one arm for each set. */
export function webOf(table: Table, geometry: Geometry): Scene {
  const { x, y, radius } = webCircle(geometry);
  const arms = table.sets.filter(({ cards }) => cards.length > 0);
  return placeSets({ ...table, sets: arms }, (pile, depth) => {
    const inward = depth / 12;
    const turn = (360 * pile) / arms.length - 100 * inward;
    const distance = radius * (0.8 - 0.62 * inward);
    const angle = (turn * Math.PI) / 180;
    return {
      area: 'web',
      x: x + distance * Math.sin(angle) - geometry.cardWidth / 2,
      y: y - distance * Math.cos(angle) - geometry.cardHeight / 2,
      scale: (radius * (0.22 - 0.09 * inward)) / geometry.cardWidth,
      turn: turn + 35,
    };
  });
}
