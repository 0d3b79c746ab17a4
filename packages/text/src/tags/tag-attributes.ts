import type { Batch } from '@bioterm/crf-wasm';
import { windowBatch, type Template } from '../attributes/window-batch.js';
import { wordShape } from '../attributes/word-shape.js';
import { WordTable } from '../attributes/word-table.js';
import { hashText, mix } from '../hash.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { sharedKernel } from '../text-kernel.js';
import { normalise } from '../tokens/fold.js';
import type { Words } from '../tokens/words.js';
import { settledKey, type SettledWords } from './settled-words.js';

/** What attributes are made from, besides the text. */
export interface TagKnowledge {
  lexicon: Lexicon;
  settled: SettledWords;
}

const enum Of {
  /** The label of a settled word, plus one. It stands in for the transitions to and from that word. */
  Settled,
  Word,
  /** The word classes that dictionaries allow, with the shape. */
  Classes,
  CoarseCluster,
  FineCluster,
  Shape,
  Prefix,
  /** The word before the first hyphen, and after the last. */
  Head,
  Tail,
  TailCluster,
  Suffix1,
  Suffix2,
  Suffix3,
  Suffix4,
  Suffix5,
  Count,
}

const NEAR = [Of.Settled, Of.Word, Of.Classes, Of.FineCluster, Of.Suffix2];
const TEMPLATE: Template = {
  width: Of.Count,
  window: [
    [Of.Word, Of.CoarseCluster],
    NEAR,
    Array.from({ length: Of.Count }, (_, property) => property),
    NEAR,
    [Of.Word, Of.CoarseCluster, Of.Classes],
  ],
  // prettier-ignore
  pairs: [
    [[-1, Of.Word], [0, Of.Word]],
    [[0, Of.Word], [1, Of.Word]],
    [[0, Of.Word], [1, Of.Classes]],
    [[-1, Of.CoarseCluster], [1, Of.CoarseCluster]],
  ],
};

const tables = new WeakMap<TagKnowledge, WordTable>();

/** The CRF's input, and for each word its settled label plus one, or 0 where it is a step of the CRF. */
export function tagAttributes(input: Words, knowledge: TagKnowledge): { batch: Batch; settled: Uint8Array } {
  const table = tables.get(knowledge) ?? new WordTable(Of.Count);
  tables.set(knowledge, table);
  const rows = table.rowsOf(input, (form, row) => describe(form, knowledge, row));
  const kernel = sharedKernel().give({ words: input.words, rows, width: Of.Count });
  kernel.run.settleWords();
  const settled = kernel.take('settled', Uint8Array);
  return { batch: windowBatch(input, rows, TEMPLATE, { settled }), settled };
}

function describe(form: string, { lexicon, settled }: TagKnowledge, row: Int32Array): void {
  const written = normalise(form);
  const key = written.toLowerCase();
  const { length } = key;
  const word = hashText(key);
  const shape = wordShape(written, 1);
  const entry = lexicon.get(word);
  const label = settled.get(settledKey(written));
  let cut = length - 1;
  while (cut > 1 && key[cut - 1] !== '-' && key[cut - 1] !== '/') cut--;
  const tail = cut > 1 ? hashText(key, cut) : 0;
  const tailEntry = tail ? lexicon.get(tail) : undefined;

  row[Of.Settled] = label === undefined ? 0 : label + 1;
  row[Of.Word] = word;
  row[Of.Classes] = mix(tail ? 0 : shape, entry?.[0] || (tailEntry?.[0] ?? 0));
  row[Of.CoarseCluster] = entry?.[2] ? entry[2] + 1 : shape;
  row[Of.FineCluster] = entry?.[3] ? entry[3] + 1 : 0;
  row[Of.Shape] = wordShape(written, 2);
  if (length > 4) row[Of.Prefix] = hashText(key, 0, 3);
  if (tail) {
    row[Of.Head] = hashText(key, 0, key.indexOf('-'));
    row[Of.Tail] = tail;
    row[Of.TailCluster] = mix(1, tailEntry?.[2] ?? 0);
  }
  for (let size = 1; size <= 5 && size < length; size++) row[Of.Suffix1 + size - 1] = hashText(key, length - size);
}
