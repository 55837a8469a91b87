export { encodingOf } from './encoding.ts';
export { type JsonItem, JsonLineReader, readJsonLines } from './json-lines.ts';
