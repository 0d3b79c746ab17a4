import type { Document, Tag } from '@bioterm/core';
import { learnLemmaRules } from '@bioterm/text/training';
import { fold } from '@bioterm/text/words';
import { readCorpus, readRecords, readRows } from '../../data.js';
import { heldOut } from './entity-tagger.js';
import { LemmaVotes } from './lemma-votes.js';
import { buildLexicon, type DictionaryRow } from './lexicon.js';

const dictionaries = (data: string): string[][][] =>
  ['en-specialist-subset', 'en-wordnet'].map((name) => readRows(data, `tagging/lexicon/${name}.tsv.gz`));

export async function englishLexicon(data: string): Promise<Uint8Array> {
  const dictionary = dictionaries(data)
    .flat()
    .flatMap(([form, tag, lemma]): DictionaryRow[] => {
      if (form !== lemma) return [[form, `inflected ${tag}`]];
      // WordNet lists no regular plurals.
      return tag === 'NOUN' && /[^sxy]$/.test(form)
        ? [
            [form, tag],
            [`${form}s`, 'inflected NOUN'],
          ]
        : [[form, tag]];
    });
  const sections = ['unstructured', 'structured-train', 'coda19-train'].map((name) => `sections/${name}.jsonl.gz`);
  const entities = ['bc2gm', 'bc5cdr', 'ncbi-disease', 'nlm-gene', 'biored'].map(
    (name) => `tagging/ner/${name}-train.jsonl.gz`,
  );
  const others = [...entities, 'terms/corpora/medquad-en.jsonl.gz'].flatMap((file) =>
    readRecords<Document>(data, file),
  );
  const treebanks = ['genia', 'craft', 'ewt'].map((name) => `tagging/pos-en/${name}-train.conllu.gz`);
  const excluded = heldOut(data);
  const plainText = [...(await readCorpus(data, ...sections, ...treebanks)), ...others].filter(
    ({ id }) => !excluded.has(id),
  );
  return buildLexicon(
    'en',
    dictionary,
    plainText.map(({ id, title, text }) => ({ id, title, text })),
    [64, 400],
  );
}

export async function englishLemmas(data: string): Promise<Uint8Array> {
  const votes = new LemmaVotes();
  const [specialist, wordnet] = dictionaries(data);
  for (const [form, tag, lemma] of wordnet) votes.add(form, tag as Tag, lemma, form === lemma ? 1 : 1.5);
  for (const [form, tag, lemma] of specialist) votes.add(form, tag as Tag, lemma, form === lemma ? 1.1 : 3);
  for (const { text, sentences = [] } of await readCorpus(data, 'tagging/pos-en/ewt-train.conllu.gz')) {
    for (const { start, end, tag, lemma, parts } of sentences.flatMap(({ tokens = [] }) => tokens)) {
      const form = text.slice(start, end);
      // Corrected spellings are no inflections.
      const inflected =
        tag === 'AUX' || tag === 'VERB' || tag === 'NOUN' ? votes.has(form, tag === 'AUX' ? 'VERB' : tag) : false;
      if (tag && lemma && !parts && (inflected || tag === 'AUX')) votes.add(form, tag, lemma, 0.5);
    }
  }
  // The biomedical treebanks have no reliable lemmas, but they tell plurals from singulars such as `pancreas`.
  const nouns = new Map<string, number>();
  for (const { text, sentences = [] } of await readCorpus(
    data,
    'tagging/pos-en/genia-train.conllu.gz',
    'tagging/pos-en/craft-train.conllu.gz',
  )) {
    for (const { start, end, treebankTag } of sentences.flatMap(({ tokens = [] }) => tokens)) {
      const key = fold(text.slice(start, end));
      if (treebankTag === 'NN' || treebankTag === 'NNS')
        nouns.set(key, (nouns.get(key) ?? 0) + (treebankTag === 'NN' ? 1 : -1));
    }
  }
  for (const [key, singular] of nouns) {
    if (singular > 2 && !votes.has(key, 'NOUN')) votes.add(key, 'NOUN', key, 1);
    else if (singular < 0 && (nouns.get(key.slice(0, -1)) ?? 0) > 0) votes.add(key, 'NOUN', key.slice(0, -1), 4);
  }
  for (const key of INVARIABLE) votes.add(key, 'NOUN', key, Infinity);
  return learnLemmaRules(votes.winners());
}

/** Dictionaries give these a singular that nobody in medicine means. */
const INVARIABLE = [
  'data',
  'species',
  'series',
  'diabetes',
  'herpes',
  'measles',
  'mumps',
  'rabies',
  'caries',
  'feces',
  'faeces',
];
