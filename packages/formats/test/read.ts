import { readDocuments, type Input, type Notice, type ReadOptions } from '@bioterm/formats';

type Content = string | Uint8Array;

export const upload = (content: Content, name = 'export'): Input => ({ name, bytes: Buffer.from(content) });

/** All that comes of reading these files. `error` is what was thrown after the documents. */
export async function read(contents: Content | Content[], options: ReadOptions & { name?: string } = {}) {
  const inputs = [contents].flat().map((content, i) => upload(content, options.name ?? `export${i + 1}`));
  const notices: Notice[] = [];
  const reading = readDocuments(inputs, { ...options, onNotice: (notice) => notices.push(notice) });
  const documents = [];
  let error: Error | undefined;
  try {
    for await (const document of reading) documents.push(document);
  } catch (thrown) {
    error = thrown as Error;
  }
  return { documents, notices, counts: reading.counts, error };
}

/** The documents of files that must be read without an error. */
export async function documentsOf(...parameters: Parameters<typeof read>) {
  const { documents, error } = await read(...parameters);
  if (error) throw error;
  return documents;
}

export async function written(chunks: AsyncIterable<Content>) {
  const buffers = [];
  for await (const chunk of chunks) buffers.push(Buffer.from(chunk));
  return Buffer.concat(buffers);
}

export const jsonLines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

const WINDOWS_1252: Record<string, string> = { '’': '\x92', '–': '\x96', '€': '\x80' };

/** The ways in which one text comes to be saved. */
export const SAVINGS: Record<string, (text: string) => Uint8Array> = {
  'UTF-8': (text) => Buffer.from(text),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[’–€]/g, (sign) => WINDOWS_1252[sign]),
      'latin1',
    ),
  'blank lines around it': (text) => Buffer.from(`\n\n${text}\n\n`),
};
