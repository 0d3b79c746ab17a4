import type { Pattern } from '@bioterm/core';
import { inChunks } from './chunks.js';

export function writePatterns(patterns: Iterable<Pattern>): AsyncIterable<Uint8Array> {
  return inChunks(patterns, ({ tags, count }) => `${tags.join(' ')}\t${count}\n`);
}
