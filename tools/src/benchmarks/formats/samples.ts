import { closeSync, openSync, writeSync } from 'node:fs';
import { readBytes } from '../../data.js';

/** A real export, and the part of it that may be repeated to make a larger one. */
export interface Sample {
  file: string;
  records?: RegExp;
}

const AFTER_HEADER = /(?<=\n)[^]*/;

export const SAMPLES: Record<string, Sample> = {
  'pubmed-xml': { file: 'formats/pubmed-otherabstract.xml', records: /<PubmedArticle>[^]*<\/PubmedArticle>/ },
  medline: { file: 'formats/pubmed-blue-light.nbib' },
  'pubmed-abstract-text': { file: 'formats/pubmed-abstract-hypertension.txt' },
  ris: { file: 'formats/embase.ris' },
  'wos-text': { file: 'formats/wos-plain.txt', records: /^PT [^]*^ER$/m },
  'wos-tab': { file: 'formats/wos-tab-utf16.txt', records: AFTER_HEADER },
  csv: { file: 'formats/rayyan.csv', records: AFTER_HEADER },
  bibtex: { file: 'formats/zotero.bib' },
  'endnote-xml': { file: 'formats/endnote.xml', records: /<record>[^]*<\/record>/ },
  pubtator: { file: 'formats/tmvar.pubtator.txt' },
  'bioc-xml': { file: 'formats/bioc-pubtator.xml', records: /<document>[^]*<\/document>/ },
  jats: { file: 'formats/pmc-plos.nxml', records: /<article [^]*/ },
  jsonl: { file: 'sections/unstructured.jsonl.gz' },
  conllu: { file: 'tagging/pos-en/genia-train.conllu.gz' },
  bio: { file: 'tagging/ner/biored-train.bio.gz' },
};

/** Repeats a sample's records until the file has this size. Each copy gets new PMIDs, so that none is merged. */
export function enlarge(data: string, { file, records = /[^]*/ }: Sample, megabytes: number, path: string): void {
  const bytes = readBytes(data, file);
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  const match = records.exec(text) as RegExpExecArray;
  const output = openSync(path, 'w');
  let size = writeSync(output, text.slice(0, match.index));
  let pmid = 0;
  while (size < megabytes * 1e6)
    size += writeSync(output, `${match[0].replace(/(?<=<PMID Version="1">|PMID- )\d+/g, () => String(++pmid))}\n\n`);
  writeSync(output, text.slice(match.index + match[0].length));
  closeSync(output);
}
