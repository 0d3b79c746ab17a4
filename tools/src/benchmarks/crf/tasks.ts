import { readRecords, readText } from '../../data.js';

// Plain attributes of the kind that CRFsuite's users write. They owe nothing to bioterm's own features.

export interface Labelled {
  attributes: string[][];
  labels: string[];
}

interface Abstract {
  title: string;
  sections: { label: string; text: string; trailer?: boolean }[];
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+|[%=<>(),;]/gu) ?? [];

function sentenceAttributes(sentence: string, index: number, count: number, title: Set<string>): string[] {
  const words = wordsOf(sentence).map((word) => word.replace(/\d+/g, '0'));
  const pairs = ['^', ...words].map((word, at) => `pair=${word} ${words[at] ?? '$'}`);
  return [
    'bias',
    `tenth=${Math.ceil((10 * (index + 1)) / count)}`,
    `fromStart=${Math.min(index, 5)}`,
    `fromEnd=${Math.min(count - 1 - index, 5)}`,
    `length=${Math.min(words.length >> 3, 6)}`,
    `title=${Math.min(words.filter((word) => title.has(word)).length, 8)}`,
    ...words.map((word) => `word=${word}`),
    ...pairs,
  ];
}

function readSections(data: string, split: string): Labelled[] {
  return readRecords<Abstract>(data, `sections/structured-${split}.jsonl.gz`).map(({ title, sections }) => {
    const sentences = sections
      .filter(({ trailer }) => !trailer)
      .flatMap(({ label, text }) => text.split(/(?<=[.?!])\s+(?=[A-Z])/).map((sentence) => ({ label, sentence })));
    const titleWords = new Set(wordsOf(title));
    return {
      attributes: sentences.map(({ sentence }, at) => sentenceAttributes(sentence, at, sentences.length, titleWords)),
      labels: sentences.map(({ label }) => label),
    };
  });
}

function tokenAttributes(form: string, at: number, forms: string[]): string[] {
  const near = (offset: number): string => forms[at + offset]?.toLowerCase() ?? '';
  const word = near(0);
  const shape = form
    .replace(/[A-Z]+/g, 'A')
    .replace(/[a-z]+/g, 'a')
    .replace(/\d+/g, '0');
  return [
    'bias',
    `shape=${shape}`,
    ...[-2, -1, 0, 1, 2].map((offset) => `word${offset}=${near(offset)}`),
    ...[1, 2, 3].map((length) => `suffix${length}=${word.slice(-length)}`),
    ...[2, 3].map((length) => `prefix${length}=${word.slice(0, length)}`),
    ...[-1, 1].map((offset) => `ending${offset}=${near(offset).slice(-3)}`),
  ];
}

function readTags(data: string, split: string): Labelled[] {
  return readText(data, `tagging/pos-en/genia-${split}.conllu.gz`)
    .trim()
    .split('\n\n')
    .map((sentence) => {
      const tokens = sentence
        .split('\n')
        .filter((line) => /^\d+\t/.test(line))
        .map((line) => line.split('\t'));
      return {
        attributes: tokens.map(([, form]) => form).map(tokenAttributes),
        labels: tokens.map(([, , , tag]) => tag),
      };
    });
}

export const tasks = { sections: readSections, tags: readTags };
