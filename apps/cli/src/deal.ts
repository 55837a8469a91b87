import { VARIANT_IDS, dealFromSeed, formatRecord, parseSeed, parseVariant } from '@spinneret/engine';
import { say } from '@spinneret/words/english';
import { Command } from 'commander';
import { whenValid, writeLine } from './answer-lines.ts';

export const dealCommand = new Command('deal')
  .description('write a record with no actions for each seed')
  .argument('<variant>', VARIANT_IDS.join(', '))
  .argument('<seeds...>', "any text, or pysol:N for PySolFC's game N")
  .action(async (name: string, seeds: string[]) => {
    const named = parseVariant(name);
    if (!named.ok) throw new Error(say(named));
    const variant = named.value;
    for (const text of seeds) {
      await writeLine(
        whenValid(parseSeed(text), (seed) =>
          formatRecord({ variant, start: dealFromSeed(variant, seed), actions: [] }),
        ),
      );
    }
  });
