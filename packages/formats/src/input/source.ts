import { createReadStream, readFileSync, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, type ZlibOptions } from 'node:zlib';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { decode, decodeText, unixLines, type Undecoded } from './decode.js';
import { fileError } from './file-error.js';
import { LIMITS, tooLarge } from './limits.js';

/** The path of a file or folder, `-` for standard input, or bytes whose name is only shown and never opened. */
export type Input = string | { name: string; bytes: Uint8Array };

const READ_BYTES = 2 ** 20;
/** Strings of this size die young, which costs the garbage collector nothing. */
const PIECE_BYTES = 2 ** 16;

export function nameOf(input: Input): string {
  if (typeof input !== 'string') return input.name;
  return input === '-' ? 'standard input' : input;
}

/** One file, unzipped. It may be a pipe, so its content can be taken once only; `head` is there to recognise it by. */
export class Source {
  /** The start of the text, with `\n` for every line break. */
  readonly head: string;
  readonly isAllInHead: boolean;
  /** After gzip. */
  bytesRead: number;

  private constructor(
    readonly name: string,
    readonly headBytes: Buffer,
    private readonly rest: AsyncIterableIterator<Buffer>,
    private readonly raw?: Source,
  ) {
    this.bytesRead = headBytes.length;
    this.isAllInHead = headBytes.length < PIECE_BYTES;
    this.head = unixLines(headBytes.toString('latin1', 0, PIECE_BYTES))
      .split('\n')
      .map(decodeText)
      .join('\n');
  }

  static async open(input: Input): Promise<Source> {
    const raw = await Source.peek(nameOf(input), streamOf(input));
    // The pipeline hands a failure to whoever reads its last stream.
    const unzipped =
      raw.headBytes.toString('hex', 0, 2) === '1f8b'
        ? await raw.through(pipeline(raw.chunks(), gunzip(), () => {}))
        : raw;
    const encoding = getBOMEncoding(unzipped.headBytes);
    return encoding?.startsWith('utf-16')
      ? unzipped.through(Readable.from(toUtf8(unzipped.chunks(), encoding)))
      : unzipped;
  }

  /** Hands the open file to `read`, and closes it after. Whatever goes wrong is told with the file's name. */
  static async use<Result>(input: Input, read: (source: Source) => Promise<Result>): Promise<Result> {
    let source: Source | undefined;
    try {
      return await read((source = await Source.open(input)));
    } catch (thrown) {
      throw fileError(nameOf(input), thrown);
    } finally {
      await source?.close();
    }
  }

  private static async peek(name: string, stream: Readable, raw?: Source): Promise<Source> {
    const rest = stream[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
    const chunks: Buffer[] = [];
    for (let size = 0; size < PIECE_BYTES;) {
      const { done, value } = await rest.next();
      if (done) break;
      chunks.push(value);
      size += value.length;
    }
    return new Source(name, Buffer.concat(chunks), rest, raw);
  }

  private through(stream: Readable): Promise<Source> {
    return Source.peek(this.name, stream, this.raw ?? this);
  }

  /** How far reading has come in the file as it is stored. */
  get position(): number {
    return (this.raw ?? this).bytesRead;
  }

  private async *chunks(): AsyncGenerator<Buffer> {
    yield this.headBytes;
    for await (const chunk of this.rest) {
      this.bytesRead += chunk.length;
      yield chunk;
    }
  }

  /** The content in pieces, of which the first holds all of `head`. Line breaks are as the file has them. */
  async *pieces(): AsyncGenerator<Undecoded> {
    for await (const chunk of this.chunks())
      for (let start = 0; start < chunk.length; start += PIECE_BYTES)
        yield chunk.toString('latin1', start, start + PIECE_BYTES);
  }

  /** With `\n` for every line break. */
  async wholeText(limit: number = LIMITS.wholeFile): Promise<string> {
    return unixLines(decode(await this.wholeBytes(limit)));
  }

  async wholeBytes(limit: number = LIMITS.wholeFile): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of this.chunks()) {
      if (this.bytesRead > limit) throw tooLarge('the file', limit);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  async close(): Promise<void> {
    await this.rest.return?.();
    await this.raw?.close();
  }
}

function streamOf(input: Input): Readable {
  if (input === '-') return process.stdin;
  if (typeof input !== 'string')
    return Readable.from([Buffer.from(input.bytes.buffer, input.bytes.byteOffset, input.bytes.length)]);
  // A folder may hold an abstract a file, and a stream would spend most of its time on waiting.
  const file = statSync(input);
  return file.isFile() && file.size < READ_BYTES
    ? Readable.from([readFileSync(input)])
    : createReadStream(input, { highWaterMark: READ_BYTES });
}

/** It works on another thread, and may run this far ahead of the reader. */
function gunzip(): ReturnType<typeof createGunzip> {
  return createGunzip({ chunkSize: READ_BYTES / 4, readableHighWaterMark: 4 * READ_BYTES } as ZlibOptions);
}

async function* toUtf8(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
