import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

/** Takes a file's next piece, which is not to be changed afterwards. */
export type WritePiece = (piece: string | Uint8Array, isLast?: boolean) => void;

const DEFLATE = 8;
/** A fixed date makes two runs give the same bytes. */
const DATE = new Date(2000, 0, 1);

/** A zip that is given out as it is written. Node's zlib deflates it, which is faster than fflate and has its own thread. */
export class ZipStream {
  private readonly ready: Uint8Array[] = [];
  private readonly zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.ready.push(bytes);
  });
  /** Settle once all pieces are in the zip, and once all but the latest are. */
  private all = Promise.resolve();
  private earlier = this.all;

  add(filename: string): WritePiece {
    const file: ZipInputFile = { filename, size: 0, crc: 0, compression: DEFLATE, mtime: DATE };
    this.zip.add(file);
    return (piece, isLast = false) => {
      const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
      file.size += bytes.length;
      file.crc = crc32(bytes, file.crc);
      const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
      // With room for all its output, zlib need not wait for this thread.
      const deflated = promisify(deflateRaw)(bytes, { level: 2, finishFlush, chunkSize: bytes.length + 1024 });
      this.earlier = this.all;
      this.all = Promise.all([deflated, this.earlier]).then(([data]) => file.ondata?.(null, data, isLast));
    };
  }

  /** The bytes so far, but for those of the latest piece, which is deflated while the caller makes the next. */
  async take(): Promise<Uint8Array[]> {
    await this.earlier;
    return this.ready.splice(0);
  }

  /** The rest of the bytes. */
  async end(): Promise<Uint8Array[]> {
    await this.all;
    this.zip.end();
    return this.ready;
  }
}
