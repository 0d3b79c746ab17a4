import { createHash } from 'node:crypto';
import type { LabelledDocument, LabelledSentence } from '@bioterm/core';
import { inChunks, type Items } from './chunks.js';
import { escapeXml } from './escape-xml.js';
import { SCRIPT, STYLE } from './page-assets.js';

/** A label under this probability is marked as doubtful. */
const SURE = 0.7;

const POLICY = `default-src 'none'; style-src '${digest(STYLE)}'; script-src '${digest(SCRIPT)}'`;

const OPENING = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Findings</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<div>
<h1>Findings</h1>
<output id="count"></output>
<input id="search" type="search" placeholder="Search titles and abstracts" aria-label="Search titles and abstracts">
<label><input id="only" type="checkbox"> Findings only</label>
</div>
</header>
<main>
<p class="key"><mark class="results">Results</mark> <mark class="conclusions">Conclusions</mark> <mark class="results doubtful">Doubtful</mark> Point at a sentence to see its probability.</p>
`;

const CLOSING = `</main>
<script>${SCRIPT}</script>
</body>
</html>
`;

/** One HTML page that needs no other file and makes no request, with each abstract's findings highlighted. */
export function writePage(documents: Items<LabelledDocument>): AsyncIterable<Uint8Array> {
  return inChunks(documents, article, { opening: OPENING, closing: CLOSING });
}

function digest(source: string): string {
  return `sha256-${createHash('sha256').update(source).digest('base64')}`;
}

function article(document: LabelledDocument): string {
  const { id, title, year, journal, pmid, doi, language, text, sentences } = document;
  const details = [
    journal && `<cite>${escapeXml(journal)}</cite>`,
    year,
    pmid && link(`https://pubmed.ncbi.nlm.nih.gov/${pmid}/`, `PMID ${pmid}`),
    doi && link(`https://doi.org/${doi.replace(/[%#?]/g, encodeURIComponent)}`, doi),
    title && id !== pmid && id !== doi && escapeXml(id),
  ];
  const hasFindings = sentences.some(({ tag }) => tag !== 'O');
  const note = hasFindings ? '' : `<p class="note">${text.trim() ? 'No findings.' : 'No abstract.'}</p>\n`;
  return `<article${language ? ` lang="${escapeXml(language)}"` : ''}>
<h2>${escapeXml(title || id)}</h2>
<p class="details">${details.filter(Boolean).join(' · ')}</p>
${runsOf(sentences).map(passage).join('')}${note}</article>
`;
}

function link(address: string, text: string): string {
  return `<a href="${escapeXml(address)}" rel="noreferrer">${escapeXml(text)}</a>`;
}

function nameOf({ section, tag }: LabelledSentence): string {
  return section?.toLowerCase() ?? (tag === 'O' ? 'other' : 'results');
}

/** Neighbouring sentences of one section. */
function runsOf(sentences: LabelledSentence[]): LabelledSentence[][] {
  const runs: LabelledSentence[][] = [];
  for (const [i, sentence] of sentences.entries()) {
    if (i === 0 || nameOf(sentence) !== nameOf(sentences[i - 1])) runs.push([]);
    runs[runs.length - 1].push(sentence);
  }
  return runs;
}

function passage(run: LabelledSentence[]): string {
  const name = escapeXml(nameOf(run[0]));
  const isFinding = run[0].tag !== 'O';
  const sentences = run.map(({ text, probability, source }) => {
    const tip = source === 'heading' ? 'From the authors’ heading' : `Probability ${probability.toFixed(2)}`;
    if (!isFinding) return `<span title="${tip}">${escapeXml(text)}</span>`;
    return `<mark class="${name}${probability < SURE ? ' doubtful' : ''}" title="${tip}">${escapeXml(text)}</mark>`;
  });
  return `<p class="passage${isFinding ? ' finding' : ''}" data-section="${name}">${sentences.join(' ')}</p>\n`;
}
