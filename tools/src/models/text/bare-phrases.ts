import type { Document, Sentence } from '@bioterm/core';

const PHRASE_TAGS = new Set(['NOUN', 'ADJ', 'PROPN']);

/**
 * Some of a document's noun phrases, each as a sentence of its own. Vocabularies and keywords are made of such phrases,
 * and treebanks have almost none.
 */
export function barePhrases({ id, text, sentences = [] }: Document, oneIn: number): Document {
  const phrases: Sentence[] = [];
  let phraseText = '';
  let seen = 0;
  for (const { tokens = [] } of sentences) {
    for (const [index, { tag }] of tokens.entries()) {
      if (tag !== 'DET' && tag !== 'ADP') continue;
      let end = index + 1;
      while (
        PHRASE_TAGS.has(tokens[end]?.tag ?? '') ||
        (end === index + 1 && /^VB[NG]$/.test(tokens[end]?.treebankTag ?? '') && tag === 'DET')
      )
        end++;
      const words = tokens.slice(index + 1, end);
      const whole = /^(?:\s|[.,;:)]|$)/.test(text.slice(tokens[end - 1].end, tokens[end - 1].end + 1));
      const closed = ['PUNCT', 'ADP', 'AUX'].includes(tokens[end]?.tag ?? '');
      if (!whole || !closed || !words.some((word) => word.tag === 'NOUN') || seen++ % oneIn !== 0) continue;
      const shift = phraseText.length - words[0].start;
      const moved = words.map((word) => ({ ...word, start: word.start + shift, end: word.end + shift }));
      phrases.push({ start: moved[0].start, end: moved[moved.length - 1].end, tokens: moved });
      phraseText += `${text.slice(words[0].start, words[words.length - 1].end)} `;
    }
  }
  return { id, text: phraseText, sentences: phrases };
}
