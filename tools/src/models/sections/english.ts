import { Registry, type Document } from '@bioterm/core';
import features from '@bioterm/features';
import { DEFAULT_FEATURES, trainModel } from '@bioterm/sections';
import { sectionsOfHeading } from '@bioterm/text';
import { seededRandom } from '../../random.js';
import { exampleReader, readSet } from './corpora.js';
import { excerptsOf } from './excerpts.js';
import { asNarrativeReview } from './narrative-reviews.js';
import { teach, trainTeachers, type Corpus } from './teachers.js';

const TEACHERS = 4;

/** Teachers learn from the labelled corpora. The shipped model then learns what they make of those and of plain abstracts. */
export async function trainEnglish(data: string): Promise<Uint8Array> {
  const corpora = await readCorpora(data);
  const probabilities = teach(await trainTeachers(corpora, TEACHERS), corpora);
  const examples = corpora.flatMap((corpus) => corpus.examples);
  const encoder = { probabilities, kept: 0.8, minCount: 8, epochs: 6, temperature: 1.25 };
  return trainModel({ scheme: 'sections', features: DEFAULT_FEATURES, examples, encoder }, new Registry([features]));
}

async function readCorpora(data: string): Promise<Corpus[]> {
  const random = seededRandom(1);
  const read = exampleReader('en', random);
  const structured = (await readSet(data, 'structured-train')).map(openMixedHeadings);
  const trials = await readSet(data, 'rct20k-dev-part');
  const biorc = await readSet(data, 'biorc800-train');
  const coda = await readSet(data, 'coda19-train');
  const excerpts = excerptsOf([...structured, ...trials, ...biorc], random);
  const plain = await read(await readSet(data, 'unstructured'), 0.5);
  const reviews = plain.flatMap((example) => asNarrativeReview(example) ?? []);
  return [
    { style: 'headings', fromReaders: 0, trust: 0.3, examples: await read([...structured, ...trials], 1) },
    { style: 'readers', fromReaders: 0.7, trust: 0.5, examples: await read(biorc, 2) },
    { style: 'readers', fromReaders: 0.9, trust: 0.1, examples: await read(coda, 0.8) },
    { style: 'headings', fromReaders: 0.7, trust: 0.7, examples: await read(excerpts, 1) },
    { style: 'readers', fromReaders: 1, trust: 0.7, examples: reviews },
    { fromReaders: 0.7, trust: 0, examples: plain.filter((example) => !asNarrativeReview(example)) },
  ];
}

/** The corpus files `METHODS AND RESULTS` under results. Without that label, the heading allows either. */
function openMixedHeadings(document: Document): Document {
  const sections = document.sections?.map((section) => {
    const named = sectionsOfHeading(section.heading ?? '');
    return named.includes('METHODS') && named.includes('RESULTS') ? { ...section, label: undefined } : section;
  });
  return { ...document, sections };
}
