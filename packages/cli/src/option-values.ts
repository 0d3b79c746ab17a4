import { InvalidArgumentError } from 'commander';

/** Parses a whole number within bounds. */
export function wholeNumber(least: number, most = Infinity): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && +value >= least && +value <= most) return +value;
    throw new InvalidArgumentError(`Give a whole number from ${least}${most === Infinity ? ' up' : ` to ${most}`}.`);
  };
}

/** Parses `a,b, c`. */
export function list(value: string): string[] {
  return value.split(/[\s,;]+/).filter(Boolean);
}

/** Parses and gathers names of sections. `findings` stands for two. */
export function sections(value: string, earlier: string[] = []): string[] {
  if (list(value).length === 0) throw new InvalidArgumentError('Name a section, such as results,conclusions.');
  return [...earlier, ...list(value.replace(/\bfindings\b/gi, 'results,conclusions'))];
}

export function lowerCase(value: string): string {
  return value.toLowerCase();
}

/** Gathers an option that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
