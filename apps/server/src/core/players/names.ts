import { randomInt } from 'node:crypto';
import { BOT_LEVELS, type BotLevel, MAX_NAME_LENGTH, type Player } from '@spinneret/protocol';
import { t } from '@spinneret/words/english';
import { type Language, SOURCE_LANGUAGE } from '@spinneret/words/languages';
import { namesFrom } from '@spinneret/words/player-names';
import { Failure } from '../../platform/failure.ts';
import { idFrom } from '../../platform/random.ts';
import { isOffensive } from './offensive.ts';

/** The bot's games from before it had levels. */
const FIRST_BOT_ID = 'bot';
/** Stored for the bot and for deleted players. Nobody can choose it. */
export const NO_NAME = '';

export function botId(level: BotLevel): string {
  return `bot-${level}`;
}

/** A player as replies give them. A hidden one keeps their place in races and clubs, but not their name. */
export function playerOf({ id, name, unlisted }: Player & { unlisted: boolean }): Player {
  if (name !== NO_NAME) return unlisted ? { id, name: t('nameless.hidden'), nameless: 'hidden' } : { id, name };
  const level = BOT_LEVELS.find((each) => botId(each) === id);
  const nameless = level ? (`${level}Bot` as const) : id === FIRST_BOT_ID ? 'bot' : 'deleted';
  return { id, name: t(`nameless.${nameless}`), nameless };
}

/** A player under a made-up name. The id comes from that name alone, so it tells nothing more. */
export function playerCalled(alias: string): Player {
  return { id: idFrom(`alias ${alias}`), name: alias, madeUp: true };
}

const madeUp = new WeakMap<Language, string[]>();

function namesIn(language: Language): string[] {
  if (!madeUp.has(language)) madeUp.set(language, namesFrom(language.playerNames));
  const names = madeUp.get(language)!;
  // A language that is still being written may have none.
  return names.length > 0 ? names : namesIn(SOURCE_LANGUAGE);
}

export function friendlyName(language: Language = SOURCE_LANGUAGE): string {
  const names = namesIn(language);
  return names[randomInt(names.length)]!;
}

/** Made-up names in a random order, each once and none that is taken. When they run out they come again, numbered. */
export function* unusedNames(language: Language, taken: ReadonlySet<string>): Generator<string, never> {
  for (let round = 1; ; round++) {
    const names = namesIn(language).map((name) => (round > 1 ? `${name} ${round}` : name));
    const free = names.filter((name) => !taken.has(name));
    while (free.length > 0) yield* free.splice(randomInt(free.length), 1);
  }
}

/** Format characters, fillers, unassigned code points and the blank Braille pattern. */
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;
const VIRAMA = /[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d4d\u0dca]/u;
const ARABIC = /\p{Script=Arabic}/u;

/** Persian, the Indic scripts and emoji are spelled with some invisible characters, where they change what is drawn. */
function shapesItsNeighbours(character: string, before: string, after: string): boolean {
  if (character === '\ufe0f') return EMOJI.test(before);
  if (character !== '\u200c' && character !== '\u200d') return false;
  if (VIRAMA.test(before)) return true;
  if (character === '\u200c') return ARABIC.test(before) && ARABIC.test(after);
  return (EMOJI.test(before) || before === '\ufe0f') && EMOJI.test(after);
}

/** Any name or title as it is stored: in any script, with nothing in it that cannot be seen or plainly offends. */
export function cleanName(typed: string): string {
  const name = typed
    .replace(/\p{White_Space}/gu, ' ')
    .replace(INVISIBLE, (character: string, index: number, text: string) => {
      const before = [...text.slice(0, index)].at(-1) ?? '';
      const [after = ''] = text.slice(index + character.length);
      return shapesItsNeighbours(character, before, after) ? character : '';
    })
    .normalize('NFC')
    // Piled-up marks would spill over other people's rows.
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) throw new Failure('invalid_input', 'error.nameInvisible');
  if ([...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH) {
    throw new Failure('invalid_input', 'error.nameTooLong', { most: MAX_NAME_LENGTH });
  }
  if (isOffensive(name)) throw new Failure('invalid_input', 'error.nameOffensive');
  return name;
}
