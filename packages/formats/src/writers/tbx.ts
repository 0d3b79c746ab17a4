import type { Term, TermList } from '@bioterm/core';
import { inChunks } from './chunks.js';
import { escapeXml } from './escape-xml.js';
import { distinctTerms, otherForms, provenance } from './term-entries.js';

/** TBX-Basic (ISO 30042:2019), with data categories as attributes. */
export function writeTbx(list: TermList): AsyncIterable<Uint8Array> {
  const opening = `<?xml version="1.0" encoding="UTF-8"?>
<tbx type="TBX-Basic" style="dca" xml:lang="en" xmlns="urn:iso:std:iso:30042:ed-2">
<tbxHeader><fileDesc><sourceDesc><p>${escapeXml(provenance(list))}</p></sourceDesc></fileDesc></tbxHeader>
<text><body>
`;
  return inChunks(distinctTerms(list), entry, { opening, closing: '</body></text>\n</tbx>\n' });
}

function entry(term: Term): string {
  const contexts = (term.examples ?? []).map(
    ({ text, document }) =>
      `<descripGrp><descrip type="context">${escapeXml(text)}</descrip><admin type="source">${escapeXml(document)}</admin></descripGrp>`,
  );
  const forms = [
    termSection(term.term, 'preferredTerm', contexts.join('')),
    ...otherForms(term).map((text) => termSection(text, 'admittedTerm')),
  ];
  // An XML id may not start with a digit, nor hold most signs.
  const id = `t${term.id.replace(/[^A-Za-z0-9-]/g, (character) => `_${character.charCodeAt(0)}_`)}`;
  return `<conceptEntry id="${id}">\n  <langSec xml:lang="${escapeXml(term.language)}">\n${forms.join('')}  </langSec>\n</conceptEntry>\n`;
}

function termSection(text: string, status: string, more = ''): string {
  return `    <termSec><term>${escapeXml(text)}</term><termNote type="administrativeStatus">${status}-admn-sts</termNote>${more}</termSec>\n`;
}
