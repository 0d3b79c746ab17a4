/** Ten times the input should take at most this many times as long. */
const TARGET = 12;

/** Prints, by row and column, the time at ten times the input over the time at one, and names those past the target. */
export function showTenfold(title: string, ratios: Record<string, Record<string, number>>): void {
  const cells = Object.entries(ratios).flatMap(([row, columns]) =>
    Object.entries(columns).map(([column, ratio]) => ({ name: `${row} (${column})`, ratio })),
  );
  if (cells.length === 0) return;
  const over = cells.filter(({ ratio }) => ratio > TARGET).map(({ name, ratio }) => `${name}: ${ratio}`);
  console.log(`${title}: times as long for ten times the input`);
  console.table(ratios);
  console.log(`${over.length} of ${cells.length} are over ${TARGET}${over.length > 0 ? `: ${over.join('; ')}` : ''}.`);
}
