import type { Variant } from '@spinneret/engine';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly leftHanded?: boolean;
  readonly largePrint?: boolean;
  readonly stockless?: boolean;
  /** The height of what stands at the foot of the table. Only the columns make way for it. */
  readonly footHeight?: number;
}

/** Where things go on a table of one size, in pixels. It does not depend on the cards, so nothing jumps in play. */
export interface Geometry {
  readonly room: Room;
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** The height of a card's top strip, which holds its rank and suit. */
  readonly strip: number;
  /** How much of a covered card shows when there is room. Its picture begins below this. */
  readonly lip: number;
  /** From one column to the next. */
  readonly pitch: number;
  /** The space that each column's cards may fill. */
  readonly columns: readonly Box[];
  readonly slots: readonly Box[];
  /** The space for the stock's fanned piles. With no stock, only the opening deal comes from there. */
  readonly stock: Box;
  readonly tray: 'below' | 'beside';
  /** The part of the table's lower edge that neither the columns nor the stock use. It may have no height. */
  readonly foot: Box;
  /** How far down anything of the columns may be drawn. */
  readonly floor: number;
}

/** A column must have room for this many card widths, or a long one would be squeezed too soon. */
const COLUMN_DEPTH = 6.2;
const MAX_PITCH = 1.22;

function stripFor(cardWidth: number, largePrint: boolean): number {
  return largePrint
    ? Math.min(0.76 * cardWidth, 17 + 0.27 * cardWidth)
    : Math.min(0.62 * cardWidth, 14 + 0.19 * cardWidth);
}

type Tray = Pick<Geometry, 'slots' | 'stock'>;

/** Under the columns: the slots in a row, and the stock in the corner, under the thumb. */
function trayBelow(area: Box, sets: number, cardWidth: number, stockless = false): Tray {
  const stockWidth = cardWidth * 2.1;
  const step = Math.min(cardWidth * 0.92, (area.width - (stockless ? 0 : stockWidth + cardWidth * 0.4)) / sets);
  const width = step * 0.9;
  const height = (width * area.height) / cardWidth;
  const x = area.x + (stockless ? (area.width - (sets - 1) * step - width) / 2 : 0);
  const y = area.y + area.height - height;
  return {
    slots: Array.from({ length: sets }, (_, index) => ({ x: x + index * step, y, width, height })),
    stock: { ...area, x: area.x + area.width - stockWidth, width: stockWidth },
  };
}

/** Beside the columns: the slots two abreast at the top, and the stock at the foot. */
function trayBeside(area: Box, sets: number, cardHeight: number): Tray {
  const stockHeight = cardHeight * 1.6;
  const gap = area.width * 0.06;
  const height = Math.min(cardHeight * 0.47, (area.height - stockHeight) / Math.ceil(sets / 2) - gap);
  const width = (height * area.width) / cardHeight;
  return {
    slots: Array.from({ length: sets }, (_, index) => ({
      x: area.x + (index % 2) * (area.width - width),
      y: area.y + Math.floor(index / 2) * (height + gap),
      width,
      height,
    })),
    stock: { ...area, y: area.y + area.height - stockHeight, height: stockHeight },
  };
}

/** Whether a table has its stock and sets beside the columns, and not below them. */
export function isWide({ width, height }: Room): boolean {
  return width > height * 1.2;
}

export function geometryOf(variant: Variant, room: Room): Geometry {
  const count = variant.heights.length;
  const tray = isWide(room) ? 'beside' : 'below';
  const narrow = room.width < 600;
  const margin = room.width * (narrow ? 0.008 : 0.014);
  const lanes = count + (tray === 'beside' ? 1.2 : 0);
  const tightest = narrow ? 1.055 : 1.1;
  const span = room.width - 2 * margin;
  const depth = tray === 'beside' ? COLUMN_DEPTH : COLUMN_DEPTH + 1.6;
  const cardWidth = Math.min(span / ((lanes - 1) * tightest + 1), room.height / depth);
  const cardHeight = cardWidth * (narrow && tray === 'below' ? 1.62 : 1.4);
  const strip = stripFor(cardWidth, room.largePrint ?? false);
  const pitch = Math.min((span - cardWidth) / (lanes - 1), cardWidth * MAX_PITCH);
  const used = (lanes - 1) * pitch + cardWidth;
  const left = (room.width - used) / 2;
  const top = cardWidth * (narrow ? 0.2 : 0.12);
  const height = room.height - 2 * top;

  const { slots, stock } =
    tray === 'below'
      ? trayBelow(
          { x: left + top / 2, y: top + height - cardHeight, width: used - top, height: cardHeight },
          variant.suits.length,
          cardWidth,
          room.stockless,
        )
      : trayBeside({ x: left + used - cardWidth, y: top, width: cardWidth, height }, variant.suits.length, cardHeight);

  // Only the tray changes sides: the columns keep their order, and so their numbers.
  const mirror = (box: Box): Box => (room.leftHanded ? { ...box, x: room.width - box.x - box.width } : box);
  const first = room.leftHanded ? left + (lanes - count) * pitch : left;
  const floor = room.height - (room.footHeight ?? 0);
  const columnHeight = Math.min(tray === 'below' ? height - cardHeight - top * 1.5 : height, floor - top);
  const footTop = tray === 'below' ? stock.y - top : room.height;
  const footWidth = tray === 'below' && room.stockless ? room.width : stock.x;
  return {
    room,
    cardWidth,
    cardHeight,
    strip,
    // A table held upright has height to spare, and a finger needs it.
    lip: strip * (tray === 'below' && !room.largePrint ? 1.2 : 1.06),
    pitch,
    columns: variant.heights.map((_, index) => ({
      x: first + index * pitch,
      y: top,
      width: cardWidth,
      height: columnHeight,
    })),
    slots: slots.map(mirror),
    stock: mirror(stock),
    tray,
    foot: mirror({ x: 0, y: footTop, width: footWidth, height: room.height - footTop }),
    floor,
  };
}

export function columnBox(geometry: Geometry, column: number): Box {
  const box = geometry.columns[column];
  if (!box) throw new RangeError(`There is no column ${column}.`);
  return box;
}
