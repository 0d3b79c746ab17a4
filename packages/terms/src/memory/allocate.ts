import { freemem, totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { BiotermError } from '@bioterm/core';

const MEGABYTE = 2 ** 20;
/** Kept free for the batches in flight and the terms being written. */
const MARGIN = 128 * MEGABYTE;
/** V8's limit includes the young generation, and it gives up before the old one is quite full. */
const YOUNG_GENERATION = 48 * MEGABYTE;
const USABLE_HEAP = 0.8;

const FEWER = 'read fewer documents at a time';
const megabytes = (bytes: number): string => `${Math.ceil(bytes / MEGABYTE).toLocaleString('en')} MB`;

/**
 * Refuses work that would not fit, as a process that runs out of memory is killed without a word. `availableMemory`
 * would refuse too soon: under a container's limit, and on macOS, it takes cached files for memory in use.
 */
export function checkMemory(bytes: number): void {
  const used = process.memoryUsage.rss();
  const free = process.platform === 'linux' ? freemem() : Infinity;
  const limit = Math.min(process.constrainedMemory() || Infinity, totalmem(), used + free);
  if (used + bytes + MARGIN > limit) throw outOfMemory(limit);
}

/** The same for strings and objects, which V8 limits by itself. */
export function checkHeap(bytes: number): void {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  const old = limit - YOUNG_GENERATION;
  if (used + bytes < USABLE_HEAP * old) return checkMemory(bytes);
  const option = `NODE_OPTIONS=--max-old-space-size=${Math.ceil((2 * Math.max(old, used + bytes)) / MEGABYTE)}`;
  throw new BiotermError(
    'LIMIT',
    `These documents outgrow Node's heap of ${megabytes(old)}. Set ${option}, or ${FEWER}.`,
  );
}

/** A typed array whose size grows with the corpus. */
export function allocate<Values>(
  Kind: { new (length: number): Values; BYTES_PER_ELEMENT: number },
  length: number,
): Values {
  const bytes = length * Kind.BYTES_PER_ELEMENT;
  if (bytes > MEGABYTE) checkMemory(bytes);
  try {
    return new Kind(length);
  } catch {
    throw outOfMemory(process.memoryUsage.rss());
  }
}

function outOfMemory(limit: number): BiotermError {
  const cause = `These documents need more than the ${megabytes(limit)} of memory that bioterm can have here.`;
  return new BiotermError('LIMIT', `${cause} Give it more, or ${FEWER}.`);
}
