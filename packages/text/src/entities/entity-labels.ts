import type { Forbidden } from '@bioterm/crf-wasm';

/** A stretch of pieces, end exclusive. */
export interface Mention {
  start: number;
  end: number;
  type: string;
}

/** Outside; then for each type its beginning, inside, end, and single piece. */
export const labelsFor = (types: readonly string[]): string[] => [
  'O',
  ...types.flatMap((type) => [...'BIES'].map((place) => `${place}-${type}`)),
];

export function labelAt(piece: number, { start, end, type }: Mention): string {
  return `${end - start === 1 ? 'S' : piece === start ? 'B' : piece === end - 1 ? 'E' : 'I'}-${type}`;
}

/** A mention goes on exactly when it has begun and not ended, and keeps its type. */
export function forbiddenAmong(labels: readonly string[]): Forbidden[] {
  return [null, ...labels].flatMap((from) => {
    const open = from && /^[BI]/.test(from) ? from.slice(2) : undefined;
    return labels
      .filter((to) => open !== (/^[IE]/.test(to) ? to.slice(2) : undefined))
      .map((to): Forbidden => [from, to]);
  });
}

/** The mentions on a stretch of a path. One that its sentence leaves unfinished is none. */
export function mentionsOn(path: Uint16Array, from: number, to: number, labels: readonly string[]): Mention[] {
  const mentions: Mention[] = [];
  for (let piece = from, start = from; piece < to; piece++) {
    if (path[piece] === 0) continue;
    const label = labels[path[piece]];
    if (label[0] === 'B' || label[0] === 'S') start = piece;
    if (label[0] === 'E' || label[0] === 'S') mentions.push({ start, end: piece + 1, type: label.slice(2) });
  }
  return mentions;
}
