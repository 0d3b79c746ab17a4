import type { Document, Segment, Token } from '@bioterm/core';
import { labelOf } from './tag-labels.js';

/** For each token of a segment, the treebank's tokens that overlap it. Those of titles have none. */
export function alignGold(segment: Segment, documents: readonly Document[]): Token[][] {
  const { sentenceBounds, tokenBounds, tokenStarts, tokenEnds, inTitle } = segment;
  const aligned = Array.from(tokenStarts, (): Token[] => []);
  segment.documents.forEach((position, document) => {
    const gold = goldTokens(documents[position]);
    let first = 0;
    for (let sentence = sentenceBounds[document]; sentence < sentenceBounds[document + 1]; sentence++) {
      for (let token = tokenBounds[sentence]; !inTitle[sentence] && token < tokenBounds[sentence + 1]; token++) {
        while (first < gold.length && gold[first].end <= tokenStarts[token]) first++;
        for (let next = first; gold[next]?.start < tokenEnds[token]; next++) aligned[token].push(gold[next]);
      }
    }
  });
  return aligned;
}

export const goldTokens = ({ sentences = [] }: Document): Token[] => sentences.flatMap(({ tokens = [] }) => tokens);

/** Whether a token is exactly one or more of the treebank's. */
export const coversWhole = (gold: readonly Token[], segment: Segment, token: number): boolean =>
  gold[0]?.start === segment.tokenStarts[token] && gold[gold.length - 1].end === segment.tokenEnds[token];

/**
 * The labels that are right for a token made of these. Some treebanks split what bioterm keeps whole: `IL-6` may then
 * have the label of any of its words, and `drug-induced`, which ends in a verb, may be an adjective too.
 */
export function rightLabels(gold: readonly Token[]): string[] {
  const labels = gold.flatMap((token) => (token.tag ? labelOf(token.tag, token) : []));
  const words = labels.filter((label) => label !== 'PUNCT' && label !== 'SYM');
  if (gold.length === 1 || words.length === 0) return labels;
  return words[words.length - 1].startsWith('VERB') ? [...words, 'ADJ'] : words;
}
