const Z_95 = 1.96;

/** A share with its 95% Wilson interval, which stays honest near 0% and 100%: "99.0% (98.2–99.5)". */
export function formatShare(count: number, total: number): string {
  const middle = count + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((count * (total - count)) / total + Z_95 ** 2 / 4);
  const [low, high] = [middle - reach, middle + reach].map((bound) =>
    Math.max(0, (100 * bound) / (total + Z_95 ** 2)).toFixed(1),
  );
  return `${((100 * count) / total).toFixed(1)}% (${low}–${high})`;
}
