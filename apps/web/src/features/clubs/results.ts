// Results as they leave the site: as text for a chat, and as a file for a spreadsheet.
import type { Board, Round, Season } from '@spinneret/protocol';
import { pointsFor } from '@spinneret/protocol/constants';
import { t, variantName } from '../../i18n/index.ts';

/** More would flood a chat. */
const SHARED_LINES = 20;

export function shortened(lines: string[], total: number): string[] {
  const more = total > SHARED_LINES ? [t('season.share.more', { count: total - SHARED_LINES })] : [];
  return [...lines.slice(0, SHARED_LINES), ...more];
}

function message(heading: string, lines: string[], total: number): string {
  return [heading, ...shortened(lines, total)].join('\n');
}

export function roundText({ club, number, variant, open }: Round, { entries, total }: Board): string {
  return message(
    t('round.share.heading', { club: club.name, number, game: variantName(variant), open: open ? 'yes' : 'no' }),
    entries.map(({ rank, player, status, score, sets, hints }) => {
      const line = t('round.share.line', { rank, name: player.name, status, score, sets });
      return hints ? `${line} 💡 ${t('mark.hints', { hints })}` : line;
    }),
    total,
  );
}

export function seasonText({ club, number, endedAt, table }: Season): string {
  return message(
    t('season.share.heading', { club: club.name, number, ended: endedAt ? 'yes' : 'no' }),
    table.map(({ rank, player, points }) => t('season.share.line', { rank, name: player.name, points })),
    table.length,
  );
}

/** A spreadsheet splits at semicolons where decimals have a comma, and in Switzerland. */
function delimiterFor(locale: string): string {
  return (0.5).toLocaleString(locale).includes(',') || locale.endsWith('-CH') ? ';' : ',';
}

export async function seasonCsv({ rounds, table }: Pick<Season, 'rounds' | 'table'>, locale: string): Promise<string> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const headings = [t('season.player'), t('season.place'), t('season.points')];
  // The name comes first, in quotes. Further along, a spreadsheet that splits at another mark would overlook its quotes,
  // and could begin a cell, and so a formula, in the middle of it.
  const rows = table.map(({ player, rank, points, places }) => [
    player.name,
    rank,
    points,
    ...places.map((place) => (place > 0 ? pointsFor(place) : null)),
  ]);
  return stringify([[...headings, ...rounds.map((number) => t('season.roundPoints', { number }))], ...rows], {
    bom: true,
    delimiter: delimiterFor(locale),
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
