import { unknownName, type Document } from '@bioterm/core';
import { checkReference, countTerms, type Formula, type TermCounts } from '@bioterm/terms';
import { isCorpus } from '../corpora/is-corpus.js';
import { readModelFile } from '../model-file.js';
import { batches, type Documents } from '../pipeline/batches.js';
import type { Pipeline } from '../pipeline/pipeline.js';
import { indexDocuments } from './index-documents.js';
import { openTermhood } from './job.js';
import type { TermOptions } from './options.js';
import { scopeOf } from './scope-of.js';

/** Counts the analysed text, for all terms or for multi-word ones. */
export type Counter = (multiWord?: boolean) => Promise<TermCounts[]>;

/** Analyses documents as far as the formulas and the scope need. Wrong options are refused before any is read. */
export async function analyseCorpus(
  pipeline: Pipeline,
  documents: Documents,
  formulas: readonly Formula[],
  options: TermOptions,
): Promise<Counter> {
  const { language, preset, patterns, onLeftOut } = options;
  if (preset !== undefined && preset !== 'paper') throw unknownName('preset', preset, ['paper']);
  for (const formula of formulas) checkReference(formula, options.against !== undefined);
  const scope = scopeOf(options);
  const against = options.against && scopeOf(options.against);
  const file = options.model === undefined ? undefined : await readModelFile(options.model);
  const model = file && (await openTermhood(file));
  const sections = Boolean(scope.sections ?? against?.sections);
  const contexts = formulas.some(({ needs }) => needs.includes('contexts'));

  const corpus = isCorpus(documents) ? documents : undefined;
  const shared = { language: language ?? corpus?.language, preset, patterns, sections };
  const others = options.against?.documents;
  const sides = others === undefined ? undefined : await separate(documents, others);
  const isAsStored = corpus && !(language ?? preset ?? patterns ?? model ?? sides);
  const index = isAsStored
    ? await corpus.index()
    : await indexDocuments(pipeline, sides?.ranked ?? documents, { ...shared, contexts, model: file }, onLeftOut);
  const other = sides && (await indexDocuments(pipeline, sides.other, shared, onLeftOut));
  return (multiWord) =>
    countTerms(index, { scope, against: against && { ...against, index: other }, multiWord, model });
}

/** Leaves the ranked papers out of the other side. `ranked` is to be read first. */
async function separate(ranked: Documents, other: Documents): Promise<Record<'ranked' | 'other', Documents>> {
  const { identityKeys, identitiesConflict } = await import('@bioterm/formats');
  const seen = new Map<string, Pick<Document, 'pmid' | 'doi'>>();
  async function* keeping(input: Documents, keep: (document: Document) => boolean): AsyncGenerator<Document> {
    for await (const batch of batches(input)) yield* batch.filter(keep);
  }
  const note = (document: Document): boolean => {
    for (const key of identityKeys(document)) seen.set(key, { pmid: document.pmid, doi: document.doi });
    return true;
  };
  const isUnseen = (document: Document): boolean =>
    identityKeys(document).every((key) => !seen.has(key) || identitiesConflict(seen.get(key) ?? {}, document));
  return { ranked: keeping(ranked, note), other: keeping(other, isUnseen) };
}
