import { parseArgs } from 'node:util';
import { unknownName } from '@bioterm/core';

/** Reads `<data folder> [area...]`, and gives the folder with the chosen areas, or with all if none is named. */
export function dataAndAreas(all: readonly string[]): { data: string; areas: readonly string[] } {
  const [data, ...named] = parseArgs({ allowPositionals: true }).positionals;
  if (!data) throw new Error(`Give the data folder, then any of: ${all.join(', ')}.`);
  for (const area of named) if (!all.includes(area)) throw unknownName('area', area, all);
  return { data, areas: named.length > 0 ? named : all };
}
