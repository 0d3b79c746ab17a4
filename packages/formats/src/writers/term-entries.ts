import type { Term, TermList } from '@bioterm/core';

/** Each term once, though a list of every document's keywords repeats them. */
export function* distinctTerms({ terms }: TermList): Generator<Term> {
  const seen = new Set<string>();
  for (const term of terms) {
    if (seen.has(term.id)) continue;
    if (term.document !== undefined) seen.add(term.id);
    yield term;
  }
}

/** A term's other forms, without those that differ only in letter case. */
export function otherForms({ term, variants }: Term): string[] {
  const seen = new Set([term.toLowerCase()]);
  return variants
    .map(({ text }) => text)
    .filter((text) => !seen.has(text.toLowerCase()) && seen.add(text.toLowerCase()));
}

export function provenance({ version, measure, documents, options }: TermList): string {
  return `Extracted by bioterm ${version} from ${documents} documents with ${measure}. Options: ${JSON.stringify(options)}`;
}
