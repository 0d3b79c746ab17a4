const deviance = (observed: number, expected: number): number =>
  observed === 0 ? 0 : 2 * observed * Math.log(observed / expected);

/** Log-likelihood G² over two counts out of two totals. Negative where the second share is the higher. */
export function signedG2(count: number, total: number, otherCount: number, otherTotal: number): number {
  const rate = (count + otherCount) / (total + otherTotal);
  const g2 = deviance(count, rate * total) + deviance(otherCount, rate * otherTotal);
  return Math.sign(count * otherTotal - otherCount * total) * g2;
}
