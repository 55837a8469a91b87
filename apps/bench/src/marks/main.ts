// How often each mark is given, rightly and wrongly. Every player here is a program.
import { VARIANTS, VARIANT_IDS, type Variant, isWhollyOpen } from '@spinneret/engine';
import { Command, Option } from 'commander';
import { measureAssisted } from './assisted.ts';
import { measureCopied } from './copied.ts';
import { measureForeseen } from './foreseen.ts';

const MARKS = ['foreseen', 'assisted', 'copied'] as const;
const MARKED_GAMES = VARIANT_IDS.filter((id) => !isWhollyOpen(VARIANTS[id]));

const { marks, variants, games } = new Command()
  .addOption(new Option('--marks <marks...>').choices(MARKS).default(MARKS))
  .addOption(new Option('--variants <ids...>').choices(MARKED_GAMES).default(MARKED_GAMES))
  .addOption(new Option('--games <count>', 'for each game and each kind of player').argParser(Number).default(30))
  .parse()
  .opts<{ marks: (typeof MARKS)[number][]; variants: Variant['id'][]; games: number }>();

const forEachGame = (measure: (variant: Variant, games: number) => object): object[] =>
  variants.map((id) => measure(VARIANTS[id], games));

const MEASURES = {
  foreseen: () => forEachGame(measureForeseen),
  assisted: () => forEachGame(measureAssisted),
  copied: () => measureCopied(games),
};

for (const mark of marks) {
  console.log(`${mark}: games marked. Every player is a program, and no person's game is measured.`);
  console.table(await MEASURES[mark]());
}
