export type { Area, Key, Label, RichKey, Tags, Values, Wording } from './keys.ts';
export { type Phrase, phrase } from './phrase.ts';
export { type CompiledMessage, type Part, type Speaker, createSpeaker } from './speaker.ts';
