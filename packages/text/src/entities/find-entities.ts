import type { Segment, Span, TokenRuns } from '@bioterm/core';
import { shippedModel } from '../shipped-model.js';
import type { Words } from '../tokens/words.js';
import { openModel, type TrainedModel } from '../trained-model.js';
import { entityAttributes } from './entity-attributes.js';
import { mentionsOn, type Mention } from './entity-labels.js';
import { harmonise, type Definition } from './harmonise.js';
import { splitPieces, type Pieces } from './pieces.js';

type Entities = Required<Segment>['entities'];

export const loadEntityTagger = shippedModel('entities.crf', (bytes) => openModel(bytes, 'entities'));

const none = new Uint32Array();
export const NO_ENTITIES: Entities = { starts: none, ends: none, types: [], spans: { starts: none, ends: none } };

export async function findEntities(segment: Segment, { dictionary }: Words, { crf }: TrainedModel): Promise<Entities> {
  const pieces = splitPieces(segment, dictionary);
  const { gazetteer } = crf.metadata as { gazetteer: boolean };
  const path = crf.decodeBatch(await entityAttributes(segment, pieces, gazetteer));
  const definitions = definitionsOf(segment, pieces);

  let next = 0;
  const mentions = Array.from(segment.documents).flatMap((_, document): Mention[] => {
    const bounds = pieces.bounds.subarray(segment.sentenceBounds[document], segment.sentenceBounds[document + 1] + 1);
    const [start, end] = [bounds[0], bounds[bounds.length - 1]];
    const first = next;
    while (definitions[next]?.short.start < end) next++;
    return harmonise(mentionsOn(path, start, end, crf.labels), definitions.slice(first, next), bounds, pieces);
  });
  const column = (value: (mention: Mention) => number): Uint32Array => Uint32Array.from(mentions, value);
  return {
    starts: column(({ start }) => pieces.tokens[start]),
    ends: column(({ end }) => pieces.tokens[end - 1] + 1),
    types: mentions.map(({ type }) => type),
    spans: { starts: column(({ start }) => pieces.starts[start]), ends: column(({ end }) => pieces.ends[end - 1]) },
  };
}

function definitionsOf({ abbreviations, words }: Segment, { tokens }: Pieces): Definition[] {
  if (!abbreviations) return [];
  const firstPiece = new Uint32Array(words.length + 1).fill(tokens.length);
  for (let piece = tokens.length - 1; piece >= 0; piece--) firstPiece[tokens[piece]] = piece;
  const span = ({ starts, ends }: TokenRuns, run: number): Span => ({
    start: firstPiece[starts[run]],
    end: firstPiece[ends[run]],
  });
  return Array.from(abbreviations.short.starts, (_, run) => ({
    short: span(abbreviations.short, run),
    long: span(abbreviations.long, run),
  }));
}
