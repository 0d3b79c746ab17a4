import { basename } from 'node:path';
import { BiotermError } from '@bioterm/core';
import type { Bioterm } from '@bioterm/engine';
import { readVocabulary } from '@bioterm/formats';
import { analysisOptions } from '../analysis-options.js';
import type { EngineOptions } from '../engine-options.js';
import { readInputs, type InputOptions } from '../reading/inputs.js';
import { printable } from '../terminal.js';

export interface AddOptions extends InputOptions, EngineOptions {
  vocabulary?: string;
  replaceIds?: boolean;
}

/** Adds files and a vocabulary to a corpus, which is made if need be. */
export async function addToCorpus(engine: Bioterm, name: string, inputs: string[], options: AddOptions): Promise<void> {
  const { store, vocabulary: path, lang, replaceIds, quiet } = options;
  if (inputs.length === 0 && !path) throw new BiotermError('USAGE', 'Name the files to add, or a --vocabulary.');
  const vocabulary = path && (await readVocabulary(path));
  const corpora = await engine.openStore(store);
  const tell = (line: string): unknown => quiet || console.error(`${printable(name)}: ${line}`);
  await corpora.fill(name, async (corpus) => {
    if (lang) await corpus.setLanguage(lang === 'auto' ? undefined : lang);
    if (inputs.length > 0) {
      const deletions = new Set<string>();
      const documents = readInputs(inputs, options, (pmid) => deletions.add(pmid));
      const { onLeftOut } = analysisOptions(options);
      const { added, replaced, unchanged, deleted } = await corpus.add(documents, { replaceIds, deletions, onLeftOut });
      const now = corpus.summary().documentCount;
      tell(`${added} added, ${replaced} replaced, ${unchanged} unchanged, ${deleted} deleted. It now holds ${now}.`);
    }
    if (!vocabulary) return;
    corpus.attach(basename(path), vocabulary);
    tell(`its terms are now linked to ${vocabulary.labels.length} labels.`);
  });
}
