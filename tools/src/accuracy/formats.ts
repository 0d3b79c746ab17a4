import { join } from 'node:path';
import { readVocabulary } from '@bioterm/formats';
import { readCorpus, readRows } from '../data.js';
import type { Score } from './score.js';

/** Tags, entities, LaTeX, authors' addresses, vendors' link lines, and bytes that were decoded wrongly. */
const JUNK =
  /<\/[a-z]|&#?\w+;|\\[a-z]{2}|Author information|Department of .*@|^PMID|\bER {2}-|Link to the Ovid|\uFFFD|â€/;

/** The real exports of `formats/`, against the counts and first titles that other parsers gave. */
export async function check(data: string): Promise<Score[]> {
  const [, ...expected] = readRows(data, 'formats/expected.tsv');
  let matching = 0;
  let withJunk = 0;
  for (const [file, , records, withAbstract, firstTitle] of expected) {
    const documents = await readCorpus(data, `formats/${file}`);
    const found = [documents.length, documents.filter(({ text }) => text).length, documents[0]?.title].join(' | ');
    // The expected titles keep BibTeX's braces, which are markup.
    const wanted = [records, withAbstract, firstTitle.replace(/[{}]/g, '')].join(' | ');
    if (found === wanted) matching++;
    else console.error(`${file}: read ${found}, expected ${wanted}`);
    withJunk += documents.filter(({ title, text }) => JUNK.test(`${text} ${title}`)).length;
  }
  return [
    { name: 'exports with the expected records, abstracts and first title', value: matching, floor: 35 },
    { name: 'their records with markup or junk in the text', value: withJunk, ceiling: 0 },
    {
      name: 'labels on which OBO and OBO JSON differ',
      value: await differing(data, 'doid-childhood-cancer', 'obo', 'json'),
      ceiling: 0,
    },
    {
      name: 'labels on which Turtle and RDF/XML differ',
      value: await differing(data, 'skos-yso-archaeology', 'ttl', 'rdf'),
      ceiling: 0,
    },
  ];
}

/** Compares one vocabulary in two formats. */
async function differing(data: string, name: string, ...extensions: string[]): Promise<number> {
  const [a, b] = await Promise.all(
    extensions.map(async (extension) => {
      const { labels } = await readVocabulary(join(data, 'terms/vocab-formats', `${name}.${extension}`));
      return new Set(labels.map((label) => JSON.stringify(label)));
    }),
  );
  return 2 * new Set([...a, ...b]).size - a.size - b.size;
}
