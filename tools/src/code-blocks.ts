import { readFileSync } from 'node:fs';

/** The fenced blocks of a Markdown file that are in one language. */
export function codeBlocks(file: string | URL, language: string): string[] {
  const blocks = readFileSync(file, 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter(([, name]) => name === language).map(([, , code]) => code);
}
