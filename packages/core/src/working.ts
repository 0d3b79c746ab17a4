/** A template tag for showing a calculation: it writes each number to five significant digits. */
export function working(parts: TemplateStringsArray, ...values: (number | string)[]): string {
  const written = values.map((value) => (typeof value === 'number' && value % 1 ? +value.toPrecision(5) : value));
  return String.raw({ raw: parts }, ...written);
}
