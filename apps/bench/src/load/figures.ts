/** One line of the report. */
export interface Figure {
  measure: string;
  value: number;
  unit: string;
  /** The target, if there is one. */
  atMost?: number;
}

/** The smallest value that this share of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** A figure that could not be worked out misses its target. */
export function misses({ value, atMost }: Figure): boolean {
  return atMost !== undefined && !(value <= atMost);
}

export function formatFigure(figure: Figure): string {
  const { measure, value, unit, atMost } = figure;
  const shown = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  const target = atMost === undefined ? '' : `at most ${atMost}: ${misses(figure) ? 'MISSED' : 'met'}`;
  return `| ${measure} | ${`${shown} ${unit}`.trim()} | ${target} |`;
}
