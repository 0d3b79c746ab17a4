import type { Source } from './source.js';

const SIGNATURES: [RegExp, string][] = [
  [/^\s*%PDF/, 'a PDF. Export the records from the database, or save its text as .txt'],
  [/^PK[^]{2,60}mimetypeapplication\/vnd\.oasis/, 'an OpenDocument file. Save it as xlsx, CSV or plain text'],
  [/^PK[^]*word\/(_rels|document)/, 'a Word file. Save it as plain text'],
  [/^PK\p{Cc}/u, 'a zip archive. Unzip it first'],
  [/^ÐÏ.à¡±/, 'an old or password-protected Office file. Save it as xlsx, CSV or plain text'],
  [/^\{\\rtf/, 'an RTF file. Save it as plain text'],
  [/^\s*(<\?xml[^>]*>\s*)?(<!doctype html|<html)/i, "a web page. Use the database's own export"],
  [/^\s*1: .+(\n.+){0,9}PMID:\s+\d+/, "PubMed's Summary, which has no abstracts. Choose Save > Format: PubMed instead"],
  [/^[^]{257}ustar/, 'a tar archive. Unpack it first'],
  [/^([^\0]\0){8}|^(\0[^\0]){8}/, 'UTF-16 without a byte order mark. Save it as UTF-8'],
  [/\0[^]{0,20}\0|^.{0,8}\0/, 'not a text file'],
];

export function isWorkbook({ headBytes }: Source): boolean {
  return headBytes.toString('latin1', 0, 4) === 'PK\x03\x04' && headBytes.includes('xl/');
}

/** What a file is and what to do with it, if it is of a kind that no reader takes. */
export function unsupportedKind(source: Source): string | undefined {
  const start = source.head.slice(0, 8192);
  const kind = isWorkbook(source) ? undefined : SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  return kind && `this is ${kind}.`;
}
