import type { Document, LabelledDocument, Span, Term } from '@bioterm/core';
import type { Bioterm } from '../create-bioterm.js';

export interface TermMention extends Span {
  field: 'title' | 'text';
  /** As in a ranked list. */
  termId: string;
  term: string;
}

/** Analyses documents each on its own. */
export class TextDesk {
  constructor(private readonly bioterm: Bioterm) {}

  /** One for each document, in order. A document in a language without models has that language and no sentences. */
  async sections(
    documents: readonly Document[],
    options: { language?: string; model?: 'default' | 'paper'; ignoreHeadings?: boolean },
  ): Promise<LabelledDocument[]> {
    const labelled: LabelledDocument[] = [];
    const onLeftOut = (document: Document, language: string): unknown =>
      (labelled[+document.id] = { ...document, language, sentences: [] });
    const numbered = documents.map((document, at) => ({ ...document, id: String(at) }));
    for await (const document of this.bioterm.streamSections(numbered, { ...options, onLeftOut }))
      labelled[+document.id] = document;
    return documents.map((document, at) => ({ ...(labelled[at] ?? { ...document, sentences: [] }), id: document.id }));
  }

  /** For each document: where its likely terms stand, in text order. Of two that overlap, the longer is kept. */
  async mentions(documents: readonly Document[], language?: string, including?: string): Promise<TermMention[][]> {
    const mentions: TermMention[][] = [];
    for (const document of documents) {
      const { terms } = await this.bioterm.terms([document], { language, top: MOST_TERMS, examples: MOST_SENTENCES });
      const likely = terms.filter(({ id, probability = 0 }) => probability >= 0.5 || id === including);
      mentions.push(withoutOverlaps(likely.flatMap(mentionsOf)));
    }
    return mentions;
  }
}

const MOST_TERMS = 500;
const MOST_SENTENCES = 100;

function mentionsOf({ id: termId, term, examples = [] }: Term): TermMention[] {
  return examples.flatMap(({ field, mentions }) => mentions.map((span) => ({ ...span, field, termId, term })));
}

function withoutOverlaps(mentions: TermMention[]): TermMention[] {
  const kept: TermMention[] = [];
  for (const mention of mentions.sort((a, b) => b.field.localeCompare(a.field) || a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (last?.field !== mention.field || last.end <= mention.start) kept.push(mention);
    else if (mention.end - mention.start > last.end - last.start) kept[kept.length - 1] = mention;
  }
  return kept;
}
