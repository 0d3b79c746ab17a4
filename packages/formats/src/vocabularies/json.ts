import type { VocabularyLabel } from '@bioterm/core';
import { isObject, objectsIn, parseJson, textIn, type JsonObject } from '../input/json.js';
import type { Source } from '../input/source.js';
import { addConcept, shortId } from './concept.js';

/** OBO Graphs JSON, bioterm's own list of terms, or a list of strings. */
export async function read(source: Source): Promise<VocabularyLabel[]> {
  const json = parseJson(await source.wholeText());
  const labels: VocabularyLabel[] = [];
  const { graphs, terms }: JsonObject = isObject(json) ? json : { terms: json };
  for (const graph of objectsIn(graphs)) for (const node of objectsIn(graph.nodes)) addNode(labels, node);
  for (const item of Array.isArray(terms) ? (terms as unknown[]) : []) {
    const { id, term, variants, language }: JsonObject = isObject(item) ? item : { term: item };
    const texts = [term, ...objectsIn(variants).map(({ text }) => text)].map((text) => textIn(text) ?? '');
    addConcept(labels, textIn(id) ?? texts[0], texts, textIn(language));
  }
  return labels;
}

function addNode(labels: VocabularyLabel[], { id, lbl, type = 'CLASS', meta }: JsonObject): void {
  const { synonyms, deprecated }: JsonObject = isObject(meta) ? meta : {};
  if (type !== 'CLASS' || deprecated || typeof lbl !== 'string') return;
  const exact = objectsIn(synonyms).filter(({ pred }) => pred === 'hasExactSynonym');
  addConcept(labels, shortId(textIn(id) ?? lbl), [lbl, ...exact.map(({ val }) => textIn(val) ?? '')]);
}
