import type { VocabularyLabel } from '@bioterm/core';

/** Adds a concept's labels, each once. The first is the preferred one. */
export function addConcept(labels: VocabularyLabel[], id: string, texts: readonly string[], language?: string): void {
  for (const [i, text] of [...new Set(texts.map((text) => text.trim()))].entries())
    labels.push({ id, text, preferred: i === 0, ...(language && { language }) });
}

/** An OBO Foundry concept has one id in all formats: `DOID:4` for `http://purl.obolibrary.org/obo/DOID_4`. */
export function shortId(iri: string): string {
  return iri.replace(/^https?:\/\/purl\.obolibrary\.org\/obo\/([A-Za-z]\w*?)_([^_#/]+)$/, '$1:$2');
}
