import { Registry, SECTIONS, type Document } from '@bioterm/core';
import features from '@bioterm/features';
import { DEFAULT_FEATURES, trainModel, type Example } from '@bioterm/sections';
import { readRecords } from '../../data.js';
import { seededRandom } from '../../random.js';
import { exampleReader, partsOf, readSet, withParts, type Part } from './corpora.js';
import { excerptsOf } from './excerpts.js';
import { gloss } from './gloss.js';

/** There are few whole French abstracts, so fragments are completed and English ones are glossed. */
export async function trainFrench(data: string): Promise<Uint8Array> {
  const examples = await readFrench(data);
  const encoder = { minCount: 3, kept: 0.12, epochs: 7, mostAttributes: 50_000 };
  return trainModel({ scheme: 'sections', features: DEFAULT_FEATURES, examples, encoder }, new Registry([features]));
}

async function readFrench(data: string): Promise<Example[]> {
  const random = seededRandom(2);
  const read = exampleReader('fr', random);
  const french = await readSet(data, 'french-train');
  const records = readRecords<{ fragment?: boolean }>(data, 'sections/french-train.jsonl.gz');
  const fragments = french.filter((_, index) => records[index].fragment);
  const whole = french.filter((_, index) => !records[index].fragment);
  const completed = [...fragments, ...fragments].map(completer(french, random));
  const glossed = (await readSet(data, 'structured-train')).map((document) => {
    const parts = partsOf(document).map((part) => ({ ...part, text: gloss(part.text, random) }));
    return withParts({ ...document, title: document.title && gloss(document.title, random) }, parts);
  });
  return [
    await read(whole, 6),
    await read(fragments, 0.5),
    await read(completed, 0.25),
    await read(glossed, 1),
    await read(excerptsOf(glossed, random), 1),
  ].flat();
}

/** Fills the sections that a fragment lacks with those of other abstracts. */
function completer(donors: readonly Document[], random: () => number): (fragment: Document) => Document {
  const sectionOf = (document: Document, section: string): Part[] =>
    partsOf(document).filter(({ label }) => label === section);
  const stock = SECTIONS.map((section) =>
    donors.map((donor) => sectionOf(donor, section)).filter((parts) => parts.length > 0),
  );
  return (fragment) => {
    const own = SECTIONS.map((section) => sectionOf(fragment, section));
    const hasOpening = own[0].length + own[1].length > 0;
    const opening = hasOpening ? [] : [random() < 1 / 3 ? 'BACKGROUND' : 'OBJECTIVE'];
    const needed = [...opening, 'METHODS', 'RESULTS', 'CONCLUSIONS'];
    const parts = SECTIONS.flatMap((section, index) =>
      own[index].length === 0 && needed.includes(section)
        ? stock[index][Math.floor(random() * stock[index].length)]
        : own[index],
    );
    return withParts(fragment, parts);
  };
}
