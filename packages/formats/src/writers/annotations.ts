import type { AnnotatedDocument, Token } from '@bioterm/core';
import { inChunks, jsonArray, jsonLines, type Items, type Writer } from './chunks.js';

export const annotationWriters: Record<'conllu' | 'jsonl' | 'json', Writer<Items<AnnotatedDocument>>> = {
  conllu: (documents) => inChunks(conlluSentences(documents), (lines) => lines),
  jsonl: jsonLines,
  json: (documents) => jsonArray(documents),
};

/** CoNLL-U (universaldependencies.org/format.html). It has no place for a document without a sentence. */
async function* conlluSentences(documents: Items<AnnotatedDocument>): AsyncGenerator<string> {
  for await (const { id, title, year, language, text, sentences } of documents) {
    const opening = comments({ 'newdoc id': id, title, year, language });
    for (const [i, { tokens }] of sentences.filter(({ tokens }) => tokens.length > 0).entries()) {
      const sentence = text.slice(tokens[0].start, tokens[tokens.length - 1].end);
      const header = comments({ sent_id: `${id.replace(/[\s/]/g, '_')}-${i + 1}`, text: sentence });
      yield `${i === 0 ? opening : ''}${header}${tokenLines(text, tokens)}\n`;
    }
  }
}

function comments(fields: Record<string, string | number | undefined>): string {
  return Object.entries(fields)
    .map(([key, value]) => (value === undefined ? '' : `# ${key} = ${field(String(value))}\n`))
    .join('');
}

function tokenLines(text: string, tokens: Token[]): string {
  let lines = '';
  let number = 1;
  for (const [i, token] of tokens.entries()) {
    const form = text.slice(token.start, token.end);
    const misc = tokens[i + 1]?.start === token.end ? 'SpaceAfter=No' : '_';
    if (token.parts && token.parts.length > 1) {
      lines += line(`${number}-${number + token.parts.length - 1}`, form, {}, misc);
      for (const part of token.parts) lines += line(number++, part.form, part, '_');
    } else {
      lines += line(number++, form, token, misc);
    }
  }
  return lines;
}

function line(id: number | string, form: string, word: Partial<Token>, misc: string): string {
  const { lemma, tag, treebankTag, morphology } = word;
  return `${id}\t${field(form)}\t${field(lemma)}\t${tag ?? '_'}\t${field(treebankTag)}\t${field(morphology)}\t_\t_\t_\t${misc}\n`;
}

function field(value?: string): string {
  if (!value || !/\s/.test(value)) return value || '_';
  return value.replace(/\s{2,}|[\t\n\r\u2028\u2029]/g, ' ').trim() || '_';
}
