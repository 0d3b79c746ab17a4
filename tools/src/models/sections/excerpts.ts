import type { Document } from '@bioterm/core';
import { partsOf, withParts, type Part } from './corpora.js';

const SHARE = 0.25;

const EXCERPTS: ((parts: Part[], random: () => number) => Part[])[] = [beforeFindings, onePart, miniature];

/** Parts of some of the abstracts. Without them, a model expects every text to be long and to end in findings. */
export function excerptsOf(documents: readonly Document[], random: () => number): Document[] {
  return documents
    .filter(() => random() < SHARE)
    .map((document) => {
      const parts = partsOf(document).filter(({ trailer }) => !trailer);
      return withParts(document, EXCERPTS[Math.floor(random() * EXCERPTS.length)](parts, random));
    });
}

function beforeFindings(parts: Part[]): Part[] {
  const end = parts.findIndex(({ label }) => label === undefined || label === 'RESULTS' || label === 'CONCLUSIONS');
  return parts.slice(0, end < 0 ? undefined : end);
}

function onePart(parts: Part[], random: () => number): Part[] {
  return [parts[Math.floor(random() * parts.length)]];
}

/** The shortest sentence of most sections. */
function miniature(parts: Part[], random: () => number): Part[] {
  const labels = [...new Set(parts.map(({ label }) => label))].filter((label) => label && random() < 0.8);
  return labels.map((label) => {
    const sentences = parts
      .filter((part) => part.label === label)
      .flatMap(({ text }) => text.split(/(?<=\p{Ll}{3}\.) (?=\p{Lu})/u));
    return { label, text: sentences.reduce((a, b) => (b.length < a.length ? b : a)) };
  });
}
