import type { LabelledDocument, LabelledSentence } from '@bioterm/core';
import { wrap, type Screen } from '../terminal.js';

const LABEL_WIDTH = 'conclusions? '.length;
/** Below this probability, a sentence's label has a question mark. */
const DOUBTFUL = 0.6;
const CHUNK = 65_536;

/** Each abstract under its title, one sentence a paragraph. A bar marks the findings, with or without colour. */
export async function* showSections(
  documents: AsyncIterable<LabelledDocument>,
  screen: Screen,
): AsyncGenerator<string> {
  let chunk = '';
  for await (const document of documents) {
    if (document.text !== '') chunk += showDocument(document, screen);
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

function showDocument({ id, title, year, sentences }: LabelledDocument, screen: Screen): string {
  const header = wrap([id, year && `(${year})`, title].filter(Boolean).join(' '), screen.width);
  let shown = `${screen.paint('bold', header.join('\n'))}\n`;
  let previous = '';
  for (const sentence of sentences) {
    const label = labelOf(sentence);
    const isFinding = sentence.tag !== 'O';
    const bar = isFinding ? screen.paint(sentence.section === 'CONCLUSIONS' ? 'cyan' : 'green', '▌ ') : '  ';
    let margin = (label === previous ? '' : label).padEnd(LABEL_WIDTH);
    for (const line of wrap(sentence.text, screen.width - LABEL_WIDTH - 2)) {
      shown += `${isFinding ? margin + bar + line : screen.paint('dim', margin + bar + line)}\n`;
      margin = ' '.repeat(LABEL_WIDTH);
    }
    previous = label;
  }
  return `${shown}\n`;
}

function labelOf({ section, tag, probability }: LabelledSentence): string {
  const name = section?.toLowerCase() ?? (tag === 'O' ? '' : 'finding');
  return probability < DOUBTFUL ? `${name}?` : name;
}
