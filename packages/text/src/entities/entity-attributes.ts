import type { Segment } from '@bioterm/core';
import type { Batch } from '@bioterm/crf-wasm';
import { windowBatch, type Template } from '../attributes/window-batch.js';
import { wordShape } from '../attributes/word-shape.js';
import { WordTable } from '../attributes/word-table.js';
import { hashText, mix } from '../hash.js';
import { loadLexicon, type Lexicon } from '../lexicon/lexicon.js';
import { restoreCase } from '../tags/restore-case.js';
import { normalise } from '../tokens/fold.js';
import { loadGazetteer, matchNames } from './gazetteer.js';
import type { Pieces } from './pieces.js';

const enum Of {
  Word,
  BriefShape,
  Shape,
  /** The word without its digits: `Smad3` and `SMAD7` share it. */
  Stem,
  Classes,
  CoarseCluster,
  FineCluster,
  Prefix2,
  Prefix3,
  Prefix4,
  Suffix2,
  Suffix3,
  Suffix4,
  Suffix5,
  /** Runs of four letters inside the word. */
  Infix,
}
const INFIXES = 8;
const WIDTH = Of.Infix + INFIXES;

const NEAR = [Of.Word, Of.BriefShape, Of.Classes, Of.CoarseCluster, Of.FineCluster, Of.Suffix3];
const FAR = [Of.Word, Of.BriefShape, Of.FineCluster];
const TEMPLATE: Template = {
  width: WIDTH,
  window: [FAR, NEAR, Array.from({ length: WIDTH }, (_, property) => property), NEAR, FAR],
  bagFrom: Of.Infix,
  // prettier-ignore
  pairs: [
    [[-1, Of.Word], [0, Of.Word]],
    [[0, Of.Word], [1, Of.Word]],
    [[-1, Of.Word], [0, Of.BriefShape]],
    [[0, Of.BriefShape], [1, Of.Word]],
    [[-1, Of.CoarseCluster], [0, Of.CoarseCluster]],
    [[0, Of.CoarseCluster], [1, Of.CoarseCluster]],
    [[1, Of.CoarseCluster], [2, Of.CoarseCluster]],
  ],
};

const table = new WordTable(WIDTH);

/** `more` adds properties of each piece. */
export async function entityAttributes(
  segment: Segment,
  pieces: Pieces,
  useGazetteer: boolean,
  more: Int32Array[] = [],
): Promise<Batch> {
  const lexicon = await loadLexicon(segment.language);

  const words = restoreCase(pieces, lexicon);
  const rows = table.rowsOf(words, (form, row) => describe(form, lexicon, row));
  const property = (piece: number, of: Of): number => rows[words.words[piece] * WIDTH + of];

  const { tokens } = pieces;
  const spacing = new Int32Array(tokens.length).map((_, piece) => {
    const touches = Number(tokens[piece - 1] === tokens[piece]) + 2 * Number(tokens[piece + 1] === tokens[piece]);
    return touches && mix(touches, property(piece, Of.BriefShape));
  });
  const names = useGazetteer ? matchNames(pieces, await loadGazetteer(segment.language)) : [];
  const together = new Int32Array(tokens.length);
  for (const column of names) {
    for (let piece = 0; piece < column.length; piece++) together[piece] = mix(together[piece], column[piece]);
  }
  const shaped = names.map((column) =>
    column.map((value, piece) => value && mix(value, property(piece, Of.BriefShape))),
  );
  return windowBatch(words, rows, TEMPLATE, { context: [spacing, together, ...names, ...shaped, ...more] });
}

function describe(form: string, lexicon: Lexicon, row: Int32Array): void {
  const written = normalise(form);
  const key = written.toLowerCase();
  const { length } = key;
  const entry = lexicon.get(hashText(key));
  row[Of.Word] = hashText(key);
  row[Of.BriefShape] = wordShape(written, 1);
  row[Of.Shape] = wordShape(written, 5);
  row[Of.Stem] = hashText(key.replace(/\d+/g, ''));
  row[Of.Classes] = mix(entry?.[0] ?? -1, entry?.[1] ?? 0);
  row[Of.CoarseCluster] = entry?.[2] ? entry[2] + 1 : row[Of.BriefShape];
  row[Of.FineCluster] = entry?.[3] ? entry[3] + 1 : 0;
  for (let size = 2; size <= 5 && size < length; size++) {
    if (size <= 4) row[Of.Prefix2 + size - 2] = hashText(key, 0, size);
    row[Of.Suffix2 + size - 2] = hashText(key, length - size);
  }
  for (let start = 1; start <= INFIXES && start + 4 < length; start++)
    row[Of.Infix + start - 1] = hashText(key, start, start + 4);
}
