import { hasPlayed } from '@spinneret/engine';
import type { Racer } from '@spinneret/protocol';
import { stringify } from 'csv-stringify/sync';
import type { SpokenLanguage } from '../../platform/languages.ts';
import { SECOND } from '../../platform/time.ts';

const COLUMNS = ['place', 'name', 'result', 'seconds', 'sets', 'turned', 'score', 'replay'] as const;

/** A finished race's places, for a spreadsheet. */
export function resultsAsCsv(racers: Racer[], origin: string, { t }: SpokenLanguage): string {
  const rows = racers.flatMap(({ place, player, game, time }) =>
    game
      ? {
          ...game.progress,
          place,
          name: player.nameless ? t(`nameless.${player.nameless}`) : player.name,
          result: t(`rival.status.${hasPlayed(game) ? game.status : 'unplayed'}`),
          seconds: time === null ? null : Math.floor(time / SECOND),
          replay: `${origin}/game/${game.id}`,
        }
      : [],
  );
  return stringify(rows, {
    header: true,
    columns: COLUMNS.map((key) => ({ key, header: t(`race.column.${key}`) })),
    // Excel reads a file as UTF-8 only with this mark, and would run a name that begins with "=".
    bom: true,
    escape_formulas: true,
    // Options for one cell are slow, so only a minus sign gets them.
    cast: { number: (value) => (value < 0 ? { value: String(value), escape_formulas: false } : String(value)) },
  });
}
