import { join } from 'node:path';
import type { Document } from '@bioterm/core';
import { readVocabulary } from '@bioterm/formats';
import { candidatesOf, countTerms, stagesFor, TermIndex } from '@bioterm/terms';
import { FACTS, keyingOf, languageOf, stemHash, uninvert, wordHash } from '@bioterm/terms/training';
import { analyseText } from '@bioterm/text';
import { HashedTable } from '@bioterm/text/words';
import { readCorpus } from '../../data.js';
import { readMentions } from './mentions.js';
import { readTopics } from './topics.js';
import { countUsage, inBatches, type Usage } from './usage.js';

type Facts = Record<(typeof FACTS)[number], number>;

const english = languageOf('en');
const keying = keyingOf(english);
const contentKeys = (phrase: string): string[] =>
  phrase
    .split(/\s+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word) && !english.linkWords.has(word.toLowerCase()))
    .map((word) => keying(word).text)
    .filter(Boolean);
const step = (value: number, edges: number[]): number => edges.filter((edge) => value >= edge).length;

/** Abstracts other than those of the labelled candidates, whose words must be as new to the tables as a user's are. */
async function readBackground(data: string, language: string, names: string[]): Promise<Document[]> {
  const opening = ({ text }: Document): string => text.slice(-120);
  const labelled = new Set((await readTopics(data, language)).flatMap(({ documents }) => documents.map(opening)));
  const documents = await readCorpus(data, ...names.map((name) => `sections/${name}.jsonl.gz`));
  return documents
    .filter((document) => !labelled.has(opening(document)))
    .map(({ id, title, text }) => ({ id, title, text }));
}

async function readLabels(data: string): Promise<string[][]> {
  const paths = ['mesh', 'doid', 'uberon'].map((name) => join(data, `terms/vocab/${name}-en.tsv.gz`));
  const labels = (await Promise.all(paths.map(readVocabulary))).flatMap((vocabulary) => vocabulary.labels);
  const distinct = new Set(labels.map(({ text }) => contentKeys(uninvert(text)).join(' ')));
  return Array.from(distinct, (keys) => keys.split(' '));
}

/** The tables of `Knowledge`. */
export async function biomedicalTables(data: string): Promise<{ words: Uint8Array; phrases: Uint8Array }> {
  const abstracts = await readBackground(data, 'en', ['unstructured', 'structured-train', 'rct20k-dev-part']);
  const usages = await countUsage(abstracts, 'en');
  const frenchUsages = await countUsage(await readBackground(data, 'fr', ['french-train', 'french-dev']), 'fr');
  const labels = await readLabels(data);
  const mentions = readMentions(data);

  const inLabels = new Map<string, { count: number; role: number }>();
  for (const keys of labels) {
    keys.forEach((key, at) => {
      const { count, role } = inLabels.get(key) ?? { count: 0, role: 0 };
      inLabels.set(key, {
        count: count + 1,
        role: Math.max(role, keys.length === 1 ? 3 : 1 + +(at === keys.length - 1)),
      });
    });
  }
  const encode = (facts: Partial<Facts>): string => FACTS.map((name) => (facts[name] ?? 0).toString(36)).join('');
  const words: [number, string][] = [];
  const [ofEnglish, ofFrench] = [usages, frenchUsages].map(usageFacts);
  const keys = [...new Set([...usages.keys(), ...inLabels.keys()])].filter((key) => {
    const documents = usages.get(key)?.documents ?? 0;
    return (
      /\p{L}/u.test(key) && (documents >= 3 || (inLabels.has(key) && (documents > 0 || /^[a-z]{4,12}$/.test(key))))
    );
  });
  // A later entry replaces an earlier one, so a stem takes the facts of its commonest word.
  for (const key of keys.sort((a, b) => (usages.get(a)?.frequency ?? 0) - (usages.get(b)?.frequency ?? 0))) {
    const { count = 0, role } = inLabels.get(key) ?? {};
    const { share, group } = mentions.words.get(key) ?? {};
    const facts = encode({
      ...ofEnglish(key),
      labels: step(count, [1, 2, 5, 15, 50, 200]),
      role,
      mentionShare: share,
      group,
    });
    if (usages.has(key)) words.push([wordHash('en', key), facts]);
    if (/^[a-z]{3,}$/.test(key)) words.push([stemHash(key), facts]);
  }
  for (const [key, { documents }] of frenchUsages)
    if (documents >= 2) words.push([wordHash('fr', key), encode(ofFrench(key))]);

  const phrases = new Map<number, number>();
  const mark = (phrase: string[], bits: number): void => {
    if (phrase.length < 2 || phrase.length > 4 || phrase.some((key) => (usages.get(key)?.documents ?? 0) < 3)) return;
    const hash = phrase.reduce((sum, key) => (sum + stemHash(key)) | 0, 0);
    phrases.set(hash, (phrases.get(hash) ?? 0) | bits);
  };
  for (const label of labels) mark(label, 1);
  for (const phrase of mentions.phrases) mark(contentKeys(phrase), 2);
  for (const [phrase, bits] of await establishedPhrases(abstracts)) mark(contentKeys(phrase), bits);
  return { words: HashedTable.encode(words), phrases: HashedTable.encode(phrases) };
}

function usageFacts(usages: Map<string, Usage>): (key: string) => Partial<Facts> {
  const total = [...usages.values()].reduce((sum, { frequency }) => sum + frequency, 0);
  return (key) => {
    const usage = usages.get(key);
    if (!usage) return {};
    const { frequency, documents, titled, inTitle } = usage;
    return {
      frequency: Math.round(2 * (9 + Math.log10(frequency / total))),
      burstiness: documents < 3 ? 0 : 1 + step(frequency / documents, [1.1, 1.25, 1.5, 2, 3]),
      titleShare: titled < 5 ? 0 : 1 + step(inTitle / titled, [0.03, 0.1, 0.2, 0.4]),
    };
  };
}

/** The phrases that often stand whole in abstracts: 4 for some, 8 for those abbreviated, 16 for those repeated in one. */
async function establishedPhrases(abstracts: Document[]): Promise<[string, number][]> {
  const index = new TermIndex();
  for (const batch of inBatches(abstracts)) {
    const [segment] = (await analyseText(batch, { language: 'en', stages: stagesFor({}) })).segments;
    index.add([await candidatesOf(segment, batch)]);
  }
  const [counts] = await countTerms(index, { multiWord: true });
  const phrases: [string, number][] = [];
  for (let at = 0; at < counts.termCount; at++) {
    const term = counts.term(at);
    const { frequency, documentFrequency, contexts } = term;
    if (documentFrequency < 4 || contexts.wholePhrase < 3) continue;
    const isAbbreviated = contexts.abbreviated > 0 && contexts.beforeBracket > documentFrequency / 10;
    phrases.push([term.text, 4 + 8 * +isAbbreviated + 16 * +(frequency >= 1.25 * documentFrequency)]);
  }
  return phrases;
}
