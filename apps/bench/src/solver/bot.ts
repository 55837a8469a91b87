// Measures how often and how fast each level of the bot wins, and prints the table for docs/developing/performance.md.
import { parseArgs } from 'node:util';
import { VARIANTS, VARIANT_IDS, parseVariant, unwrap } from '@spinneret/engine';
import { BOT_LEVELS } from '@spinneret/protocol';
import { type BotGame, playAsBot } from '@spinneret/solver';
import { randomNumbers } from '@spinneret/solver/bench';
import { t } from '@spinneret/words/english';
import { dealOf, processorTime } from '@spinneret/training/games';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '20' } },
});
const count = Number(values.games);
if (!Number.isInteger(count) || count < 1) throw new Error('usage: npm run bench:bot -- [VARIANT…] [--games N]');
const variants =
  positionals.length > 0 ? positionals.map((id) => unwrap(parseVariant(id))) : VARIANT_IDS.map((id) => VARIANTS[id]);

/** The length of the game at this share of the way from the shortest to the longest. */
function minutesOf(games: BotGame[], share: number): string {
  const lengths = games.map(({ past }) => past.at(-1)?.at ?? 0).sort((one, other) => one - other);
  const length = lengths[Math.floor(share * lengths.length)];
  return length === undefined ? '' : `${Math.round(length / 60_000)} min`;
}

console.log('| game | level | won | median win | earliest resignation | processor time |\n|-|-|-|-|-|-|');
for (const variant of variants) {
  for (const level of BOT_LEVELS) {
    const began = processorTime();
    const games = Array.from({ length: count }, (_, index) =>
      playAsBot(variant, dealOf(variant, 'bot', index), level, randomNumbers(index)),
    );
    const [won, lost] = [games.filter(({ won }) => won), games.filter(({ won }) => !won)];
    const cost = `${((processorTime() - began) / count / 1000).toFixed(1)} s`;
    const figures = [`${won.length} of ${count}`, minutesOf(won, 0.5), minutesOf(lost, 0), cost];
    console.log(`| ${[t(`variant.${variant.id}`), level, ...figures].join(' | ')} |`);
  }
}
