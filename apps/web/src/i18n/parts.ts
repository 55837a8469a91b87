// A language comes in two files: what a first table says, and the rest. The build and the page share this.

export type Part = 'first' | 'rest';

const FIRST_AREAS = [
  ...['refusal', 'connection', 'error', 'request', 'common', 'variant', 'card', 'ui', 'nameless'],
  ...['play', 'speech', 'coach', 'hint', 'dealing', 'today'],
];

export function partOf(area: string): Part {
  return FIRST_AREAS.includes(area) ? 'first' : 'rest';
}
