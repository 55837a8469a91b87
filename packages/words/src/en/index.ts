export { card } from './card.ts';
export { common } from './common.ts';
export { connection } from './connection.ts';
export { hint } from './hint.ts';
export { notation } from './notation.ts';
export { refusal } from './refusal.ts';
export { variant } from './variant.ts';
