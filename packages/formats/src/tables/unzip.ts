import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { fromBufferPromise } from 'yauzl';
import { cutShort } from '../input/cut-short.js';
import { LIMITS, tooLarge } from '../input/limits.js';

/** More than a workbook with a thousand sheets has. */
const MOST_PARTS = 10_000;

/**
 * The XML parts of a workbook, by path. The zip's directory gives their sizes, and the library stops at the first byte
 * past the size that it gives.
 */
export async function unzipXmlParts(bytes: Buffer): Promise<Record<string, Buffer>> {
  const zip = await fromBufferPromise(bytes).catch(() => {
    throw cutShort('the workbook has no table of contents');
  });
  if (zip.entryCount > MOST_PARTS) throw new Error(`it has more than ${MOST_PARTS} parts`);
  const parts: Record<string, Buffer> = {};
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (!/\.(xml|rels)$/.test(entry.fileName)) continue;
    if ((size += entry.uncompressedSize) > LIMITS.wholeFile) throw tooLarge('the unzipped workbook', LIMITS.wholeFile);
    const part = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(part) !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
    parts[entry.fileName] = part;
  }
  return parts;
}
