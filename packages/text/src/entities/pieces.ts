import type { Segment } from '@bioterm/core';
import type { Dictionary } from '../tokens/dictionary.js';
import { listWords, type Words } from '../tokens/words.js';

/** The steps of the entity tagger: runs of letters and digits, and single signs. An entity may be part of a token. */
export interface Pieces extends Words {
  /** Per piece: its token, and its offsets. */
  tokens: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
}

const PIECE = /[\p{L}\p{N}\p{M}\u00ad]+|\S/gu;

export function splitPieces(segment: Segment, dictionary: Dictionary): Pieces {
  const { tokenBounds, tokenStarts, words: tokenWords } = segment;
  const piecesOf = segment.forms.map((form) =>
    Array.from(form.matchAll(PIECE), ({ 0: piece, index }) => ({
      word: dictionary.intern(piece),
      start: index,
      end: index + piece.length,
    })),
  );
  const count = tokenWords.reduce((sum, word) => sum + piecesOf[word].length, 0);
  const [words, tokens, starts, ends] = Array.from({ length: 4 }, () => new Uint32Array(count));
  const bounds = new Uint32Array(tokenBounds.length);
  for (let sentence = 1, token = 0, piece = 0; sentence < bounds.length; sentence++) {
    for (; token < tokenBounds[sentence]; token++) {
      for (const { word, start, end } of piecesOf[tokenWords[token]]) {
        words[piece] = word;
        tokens[piece] = token;
        starts[piece] = tokenStarts[token] + start;
        ends[piece++] = tokenStarts[token] + end;
      }
    }
    bounds[sentence] = piece;
  }
  return { ...listWords(words, dictionary, segment.language), bounds, dictionary, tokens, starts, ends };
}
