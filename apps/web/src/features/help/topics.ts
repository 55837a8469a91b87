// The build reads this file too, to give each help page its own title and description before any script runs.
import type { VariantId } from '@spinneret/engine';

export interface Topic {
  readonly title: string;
  readonly description: string;
}

export const HELP: Topic = {
  title: 'Help',
  description: 'The rules of Spider solitaire and its relatives, with advice, scoring and the controls.',
};

export const GAME_TOPICS: Record<VariantId, Topic> = {
  'spider-1': {
    title: 'How to play Spider with one suit',
    description: 'The rules of one-suit Spider solitaire, the easiest of the family, with advice for a first win.',
  },
  'spider-2': {
    title: 'How to play Spider with two suits',
    description: 'The rules of two-suit Spider solitaire, and when to build in suit and when across it.',
  },
  'spider-4': {
    title: 'How to play Spider with four suits',
    description: 'The rules of classic four-suit Spider solitaire, how often it can be won, and how to win more.',
  },
  tarantula: {
    title: 'How to play Tarantula',
    description: 'The rules of Tarantula solitaire, the Spider in which runs of one colour move together.',
  },
  'black-widow': {
    title: 'How to play Black Widow',
    description: 'The rules of Black Widow solitaire, the Spider in which any run moves, whatever its suits.',
  },
  spiderette: {
    title: 'How to play Spiderette',
    description: 'The rules of Spiderette, the short Spider for one deck and seven columns, with advice.',
  },
  'grounds-for-divorce': {
    title: 'How to play Grounds for a Divorce',
    description: 'The rules of Grounds for a Divorce, the Spider with every card face up and ranks that wrap.',
  },
};

export const OTHER_TOPICS = {
  family: {
    title: 'The Spider family',
    description: 'How Spider, Tarantula and Black Widow differ in one rule, and which game to play next.',
  },
  controls: {
    title: 'Taps, drags and keys',
    description: 'How to play by touch, mouse, keyboard or screen reader, and how to make the table comfortable.',
  },
  scoring: {
    title: 'Score, undo and restart',
    description: 'How a game is scored, what undo costs, what a no-undo win is and which games are ranked.',
  },
} satisfies Record<string, Topic>;
