import { BiotermError } from '@bioterm/core';

export function within(name: string, value: number, most: number): number {
  if (value < 0) throw new BiotermError('USAGE', `"${name}" cannot be negative.`);
  if (value > most) throw new BiotermError('LIMIT', `"${name}" may be at most ${most}, and is ${value}.`);
  return value;
}

/** A plain copy of some arguments without their nulls, which mean the same here as leaving a value out. */
export function given<Values>(values: Values): Values {
  if (Array.isArray(values)) return values.map(given) as Values;
  if (typeof values !== 'object' || values === null) return values ?? (undefined as Values);
  const entries = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(entries.map(([name, value]) => [name, given(value)])) as Values;
}
