import type { Document } from '@bioterm/core';
import type { Bioterm, Documents } from '@bioterm/engine';
import type { Server } from '../../server.js';

export const INTERFACES = ['command', 'library', 'graphql'] as const;

export type Interface = (typeof INTERFACES)[number];

export interface Setting {
  documents: Document[];
  /** The documents as JSON Lines. */
  file: string;
  vocabulary: string;
  /** A path at which nothing is yet. */
  fresh(): string;
  engine: Bioterm;
  /** The documents as a stored corpus, if the library is measured. */
  stored(): Promise<Documents>;
  /** Those that are measured. */
  interfaces: readonly Interface[];
}

/** One feature through each interface that has it. The server's corpus `c` holds the documents. */
export interface Feature {
  name: string;
  command?: string[];
  library?(): Promise<unknown>;
  graphql?(server: Server): Promise<unknown>;
}

/** Takes every item, and keeps none. */
export async function countOf(items: AsyncIterable<unknown>): Promise<number> {
  let count = 0;
  for await (const item of items) if (item) count++;
  return count;
}
