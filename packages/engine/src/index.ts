export { type Action, type Move, type Play, formatAction, parseAction } from './actions.ts';
export {
  CARDS,
  type Card,
  RANKS,
  SET_LENGTH,
  SUITS,
  type Suit,
  colourOf,
  parseCard,
  parseSuit,
  rankOf,
  suitOf,
} from './cards.ts';
export { cardWords } from './card-words.ts';
export { carryAt, carryPile } from './carrying.ts';
export { DIFFICULTIES, type Difficulty } from './difficulty.ts';
export { SUIT_PATHS, emblemOf } from './emblems.ts';
export { fieldOf, isObject } from './fields.ts';
export { type Game, type Progress, SET_SCORE, applyAction, lineOf, progressOf, scoreOf, startGame } from './game.ts';
export {
  type KnownColumn,
  type KnownTable,
  facesOfKnown,
  knownOf,
  positionOfKnown,
  startKnown,
  viewOfKnown,
} from './known.ts';
export { shuffle } from './layout.ts';
export { isStuck, legalMoves, legalPlays, playRefusal, travelRefusal } from './legality.ts';
export { type Outcome, type Refusal, accept, causeOf, quote, refuse, unwrap } from './outcome.ts';
export { autoPlace, cutToFit } from './placing.ts';
export { playWords } from './play-words.ts';
export { meansUnknown, parseKnown, parsePosition, parseView } from './positions.ts';
export {
  GOALS,
  type Goal,
  type Puzzle,
  type PuzzleStatus,
  type StoredPuzzle,
  formatPuzzle,
  meetsGoal,
  puzzleStatus,
  readPuzzle,
  solvesPuzzle,
} from './puzzles.ts';
export { byProgress, hasPlayed, isNoUndoWin, keepsRank, progressKey } from './ranking.ts';
export {
  type GameRecord,
  NOT_A_RECORD,
  RECORD_EXAMPLE,
  type RecordNotation,
  formatRecord,
  parseRecord,
  replayRecord,
} from './records.ts';
export { isTableOf, outlineOf } from './resemblance.ts';
export {
  collectsWith,
  columnsBlockingStock,
  fillsEmpty,
  landsOn,
  orderedLength,
  runLength,
  showsSet,
  suitedLength,
  travelsWith,
} from './rules.ts';
export { type Seed, dealFromSeed, parseSeed, pysolNumberIn } from './seeds.ts';
export { type SeenEntry, type SeenLog, applyAndShow, applySeen, replaySeen } from './seen-log.ts';
export { analysePath, formatTableCode, parseTableCode } from './table-code.ts';
export {
  type Column,
  FACE_DOWN,
  type Position,
  type Reveal,
  type Table,
  type TableCard,
  type View,
  awaitsFaces,
  faceAt,
  facesOf,
  positionOf,
  revealFrom,
  tableOf,
  topFace,
  viewOf,
  viewOfPosition,
} from './table.ts';
export {
  DAILY_VARIANT_IDS,
  VARIANTS,
  VARIANT_IDS,
  type Variant,
  type VariantId,
  isOneSuit,
  isWhollyOpen,
  ofKnownGames,
  packOf,
  parseVariant,
  stockSizeOf,
} from './variants.ts';
