import type { Tag } from '@bioterm/core';
import { learnLemmaRules } from '@bioterm/text/training';
import { readCorpus, readRows } from '../../data.js';
import { LemmaVotes } from './lemma-votes.js';
import { buildLexicon, type DictionaryRow } from './lexicon.js';

const FRENCH_TREEBANKS = ['sequoia-train', 'gsd-dev', 'pud-all'].map((name) => `tagging/pos-fr/${name}.conllu.gz`);

/** Literary tenses, which would make up a third of the lexicon. */
const LITERARY = /(?:[âîû][mt]es|ass(?:ions|iez|ent|es?)|ât|er(?:ais|iez|ions|as|ai))$/;

const rows = (data: string, name: string): string[][] => readRows(data, `tagging/lexicon/fr-${name}.tsv.gz`);

export async function frenchLexicon(data: string): Promise<Uint8Array> {
  const lefff = rows(data, 'lefff-forms').filter(
    ([form, tag]) => !(tag === 'VERB' && form.length > 7 && LITERARY.test(form)),
  );
  const dictionary: DictionaryRow[] = [
    ...lefff.map(([form, tag, , fine]): DictionaryRow => [form, ['VPP', 'VPR', 'VINF'].includes(fine) ? fine : tag]),
    ...rows(data, 'lefff-adjectives').map(([form]): DictionaryRow => [form, 'ADJ']),
  ].filter(([form, wordClass]) => !form.includes(' ') && !(wordClass === 'PROPN' && form.includes('-')));
  const plainText = await readCorpus(data, 'sections/french-train.jsonl.gz', ...FRENCH_TREEBANKS);
  return buildLexicon(
    'fr',
    dictionary,
    plainText.map(({ id, title, text }) => ({ id, title, text })),
    [40, 150],
  );
}

export async function frenchLemmas(data: string): Promise<Uint8Array> {
  const votes = new LemmaVotes();
  const lefff = rows(data, 'lefff-forms');
  const listed = new Set(lefff.map(([form, tag, , fine]) => `${form} ${fine === 'VINF' ? fine : tag}`));
  const untagged = new Map(rows(data, 'spacy-lookup').map(([form, , lemma]) => [form, lemma]));
  for (const [form, tag] of lefff) {
    const lemma = untagged.get(form);
    if (listed.has(`${form} VINF`)) votes.add(form, 'VERB', form, 2);
    if (tag === 'VERB' && lemma && listed.has(`${lemma} VINF`)) votes.add(form, tag, lemma, 0.5);
    if (tag !== 'NOUN') continue;
    const singulars = [form.replace(/[sx]$/, ''), form.replace(/aux$/, 'al'), form.replace(/aux$/, 'ail')];
    votes.add(form, tag, singulars.find((singular) => singular !== form && listed.has(`${singular} NOUN`)) ?? form, 2);
  }
  for (const [form, tag, lemma] of rows(data, 'spacy')) {
    if (tag === 'VERB' || tag === 'AUX') votes.add(form, tag, lemma, 1);
  }
  for (const [form, , lemma] of rows(data, 'lefff-adjectives')) votes.add(form, 'ADJ', lemma, 2);
  for (const [index, file] of FRENCH_TREEBANKS.entries()) {
    for (const { text, sentences = [] } of await readCorpus(data, file)) {
      for (const { start, end, tag, lemma, parts } of sentences.flatMap(({ tokens = [] }) => tokens)) {
        // Sequoia's lemmas are the ones that people made.
        if (tag && tag !== 'PROPN' && lemma)
          votes.add(text.slice(start, end), tag as Tag, parts?.[0].lemma ?? lemma, index === 0 ? 5 : 0.01);
      }
    }
  }
  return learnLemmaRules(votes.winners());
}
