import type { VocabularyLabel } from '@bioterm/core';
import { readBlocks } from '../input/lines.js';
import type { Source } from '../input/source.js';
import { addConcept } from './concept.js';

/** A comment after `!`, or modifiers in braces, that ends an unquoted value. */
const TRAILER = /\s(?:!.*|\{[^{}]*=[^{}]*\}\s*(?:!.*)?)$/;
const EXACT_SYNONYM = /^(?:synonym:\s*"((?:[^"\\]|\\.)*)"\s+EXACT\b|exact_synonym:\s*"((?:[^"\\]|\\.)*)")/i;

/** OBO 1.2 and 1.4: the names and exact synonyms of terms in use. Other synonyms name other concepts. */
export async function read(source: Source): Promise<VocabularyLabel[]> {
  const labels: VocabularyLabel[] = [];
  for await (const { lines } of readBlocks(source, (line) => line.startsWith('['))) {
    const value = (tag: RegExp): string | undefined =>
      lines
        .find((line) => tag.test(line))
        ?.replace(tag, '')
        .replace(TRAILER, '')
        .trim();
    const name = value(/^name:/i);
    if (!/^\[Term\]/i.test(lines[0]) || !name || value(/^is_obsolete:/i)?.toLowerCase() === 'true') continue;
    const synonyms = lines.flatMap((line) => EXACT_SYNONYM.exec(line)?.slice(1).filter(Boolean) ?? []);
    addConcept(labels, value(/^id:/i) ?? name, [name, ...synonyms].map(unescape));
  }
  return labels;
}

function unescape(text: string): string {
  return text.replace(/\\(.)/g, (_, character: string) => ('ntW'.includes(character) ? ' ' : character));
}
