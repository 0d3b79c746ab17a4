import type { AnnotatedDocument, Span } from '@bioterm/core';
import { printable, type Screen } from '../terminal.js';

/** Each sentence on a line as `word/TAG`, then the document's entities by type, and its abbreviations. */
export async function* showAnnotations(
  documents: Iterable<AnnotatedDocument> | AsyncIterable<AnnotatedDocument>,
  { paint }: Screen,
): AsyncGenerator<string> {
  for await (const { id, title, language, text, sentences, entities, abbreviations } of documents) {
    const written = ({ start, end }: Span): string => printable(text.slice(start, end));
    const list = (name: string, items: string[]): string =>
      `  ${paint('bold', printable(name))}: ${[...new Set(items)].join('; ')}`;
    const types = [...new Set(entities.map(({ type }) => type))].sort();
    const definitions = abbreviations.map(({ short, long }) => printable(`${short} = ${long}`));
    const lines = [
      paint('bold', printable(`${id} (${language}) ${title ?? ''}`.trim())),
      ...sentences.map(
        ({ tokens }) => `  ${tokens.map((token) => written(token) + paint('dim', `/${token.tag}`)).join(' ')}`,
      ),
      ...types.map((type) => list(type, entities.filter((entity) => entity.type === type).map(written))),
      ...(definitions.length > 0 ? [list('Abbreviations', definitions)] : []),
    ];
    yield `${lines.join('\n')}\n\n`;
  }
}
