// Times each `bioterm train` command on a tenth of a corpus and on all of it.
// Usage: training.js <data folder> [tagger-en|tagger-fr|entities-en|…]...
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataAndAreas } from '../command-line.js';
import { COMMAND, scratchFolder } from '../command.js';
import { readText } from '../data.js';
import { measureProcess } from './processes/measure-process.js';
import { showTenfold } from './tenfold.js';

/** Each corpus, with what separates its records and any list of accepted terms. */
const CORPORA: Record<string, [file: string, separator: string, accepted?: string]> = {
  'tagger-en': ['tagging/pos-en/genia-train.conllu.gz', '\n\n'],
  'tagger-fr': ['tagging/pos-fr/sequoia-train.conllu.gz', '\n\n'],
  'entities-en': ['tagging/ner/bc5cdr-train.bio.gz', '\n\n'],
  'entities-fr': ['tagging/ner/quaero-fr-medline-train.bio.gz', '\n\n'],
  'sections-en': ['sections/structured-dev.jsonl.gz', '\n'],
  'sections-fr': ['sections/french-train.jsonl.gz', '\n'],
  'patterns-en': ['terms/vocab/mesh-en.tsv.gz', '\n'],
  'patterns-fr': ['terms/vocab/mesh-fr.tsv.gz', '\n'],
  'termhood-en': ['terms/gold/genia-en.jsonl.gz', '\n', 'terms/gold/genia-en.terms.tsv.gz'],
  'termhood-fr': ['terms/gold/quaero-medline-fr.jsonl.gz', '\n', 'terms/gold/quaero-medline-fr.terms.tsv.gz'],
};

const { data, areas } = dataAndAreas(Object.keys(CORPORA));
const folder = scratchFolder();
const [input, model] = [join(folder, 'input'), join(folder, 'model')];
const ratios: Parameters<typeof showTenfold>[1] = {};
for (const area of areas) {
  const [what, language] = area.split('-');
  const [corpus, separator, accepted] = CORPORA[area];
  const records = readText(data, corpus).trimEnd().split(separator);
  const options = ['--lang', language, '-o', model, ...(accepted ? ['--accepted', join(data, accepted)] : [])];
  const runs = [0.1, 1].map((share) => {
    writeFileSync(input, records.slice(0, share * records.length).join(separator) + separator);
    return measureProcess(COMMAND, 'train', what, input, ...options);
  });
  const [tenth, all] = runs.map(
    ({ seconds, cpuSeconds, peakMegabytes }) =>
      `${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} of CPU) and ${peakMegabytes.toFixed(0)} MB`,
  );
  console.log(`train ${what} on ${corpus}: a tenth ${tenth}, all ${all}`);
  ratios[area] = { command: +(runs[1].seconds / runs[0].seconds).toFixed(1) };
}
showTenfold('Training', ratios);
