export { encodingOf } from './encoding.ts';
export { type InputItem, InputReader, readInput } from './input.ts';
export { readRecord, readTable, readView } from './read.ts';
export type { ReadOptions } from './tables.ts';
export { writeTable } from './write.ts';
