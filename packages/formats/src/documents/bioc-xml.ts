import type { Source } from '../input/source.js';
import { all, first, type Element } from '../xml/element.js';
import { textAt, textOf } from '../xml/text-of.js';
import { readElements } from '../xml/read-elements.js';
import { fromBioc, type BiocPassage } from './bioc.js';
import type { Entry, FormatOptions } from './format.js';

export async function* read(source: Source, options: FormatOptions): AsyncGenerator<Entry> {
  for await (const record of readElements(source, { records: ['document'], unread: ['relation'] })) {
    if ('fault' in record) yield record;
    else
      yield {
        place: record.place,
        draft: fromBioc(textAt(record.element, 'id'), all(record.element, 'passage').map(passageOf), options),
      };
  }
}

function infonsOf(element: Element): BiocPassage['infons'] {
  return Object.fromEntries(all(element, 'infon').map((infon) => [infon.attributes.key, textOf(infon).trim()]));
}

function passageOf(passage: Element): BiocPassage {
  const mentions = [...all(passage, 'annotation'), ...all(passage, 'sentence', 'annotation')].map((annotation) => ({
    offset: Number(first(annotation, 'location')?.attributes.offset) - Number(textAt(passage, 'offset')),
    text: textAt(annotation, 'text'),
    type: infonsOf(annotation).type ?? 'Entity',
  }));
  const text =
    textOf(first(passage, 'text')) ||
    all(passage, 'sentence')
      .map((sentence) => textAt(sentence, 'text'))
      .join(' ');
  return { infons: infonsOf(passage), text, mentions };
}
