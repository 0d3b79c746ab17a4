import {
  TAGS,
  type AnnotatedDocument,
  type AnnotatedToken,
  type Document,
  type Segment,
  type Token,
} from '@bioterm/core';
import { languageOf } from './languages/index.js';
import { fold } from './tokens/fold.js';

/** The analysis of each document's `text` as objects, by its position in the batch. Stages not run leave lists empty. */
export function* annotateSegment(segment: Segment, batch: readonly Document[]): Generator<[number, AnnotatedDocument]> {
  const { language, sentenceBounds, tokenBounds, tokenStarts, tokenEnds, entities, abbreviations } = segment;
  const tokensOf = tokenReader(segment);
  const entitiesIn = runReader(entities, ({ spans, types }, run) => ({
    start: spans.starts[run],
    end: spans.ends[run],
    type: types[run],
  }));
  const definitionsIn = runReader(
    abbreviations && { ...abbreviations, starts: abbreviations.short.starts },
    ({ short, long, longOffsets }, run) => ({
      short: [tokenStarts[short.starts[run]], tokenEnds[short.ends[run] - 1]],
      long: [tokenStarts[long.starts[run]] + longOffsets[run], tokenEnds[long.ends[run] - 1]],
    }),
  );

  for (const [index, position] of segment.documents.entries()) {
    const document = batch[position];
    const end = sentenceBounds[index + 1];
    let first = sentenceBounds[index];
    while (first < end && segment.inTitle[first]) first++;
    const sentences = Array.from(segment.sentenceStarts.subarray(first, end), (start, number) => ({
      start,
      end: segment.sentenceEnds[first + number],
      tokens: tokensOf(first + number, document.sentences?.[number]?.tokens),
    }));
    const outline = segment.outlines[index];
    yield [
      position,
      {
        ...document,
        language,
        ...(outline.length > 0 && { sections: outline }),
        sentences,
        entities: entitiesIn(tokenBounds[first], tokenBounds[end]),
        abbreviations: definitionsIn(tokenBounds[first], tokenBounds[end]).map(({ short, long }) => ({
          short: document.text.slice(...short),
          long: document.text.slice(...long),
        })),
      },
    ];
  }
}

function tokenReader(segment: Segment): (sentence: number, supplied?: readonly Token[]) => AnnotatedToken[] {
  const { tokenBounds, tokenStarts, tokenEnds, words, tags, lemmas } = segment;
  if (!tags || !lemmas) return () => [];
  const { contractions } = languageOf(segment.language);
  const contracted = segment.forms.map((form) => contractions.get(fold(form)));
  return (sentence, supplied) => {
    const tokens: AnnotatedToken[] = [];
    for (let index = tokenBounds[sentence]; index < tokenBounds[sentence + 1]; index++) {
      const token = {
        start: tokenStarts[index],
        end: tokenEnds[index],
        tag: TAGS[tags[index]],
        lemma: lemmas.texts[lemmas.ids[index]],
      };
      const parts = contracted[words[index]];
      if (supplied) tokens.push({ ...supplied[tokens.length], ...token });
      else tokens.push(parts?.[0].tag === token.tag ? { ...token, parts: parts.map((part) => ({ ...part })) } : token);
    }
    return tokens;
  };
}

/** Reads the runs that start in a range of tokens. Ranges must be asked for in order. */
function runReader<Runs extends { starts: Uint32Array }, Item>(
  runs: Runs | undefined,
  read: (runs: Runs, run: number) => Item,
): (from: number, to: number) => Item[] {
  let next = 0;
  return (from, to) => {
    const items: Item[] = [];
    for (; runs && runs.starts[next] < to; next++) if (runs.starts[next] >= from) items.push(read(runs, next));
    return items;
  };
}
