export { encodingOf } from './encoding.ts';
export { type InputItem, InputReader, readInput } from './input.ts';
export { readRecord, readTable, readView } from './read.ts';
export type { Question, ReadOptions, TableOutcome } from './tables.ts';
export { writeTable } from './write.ts';
