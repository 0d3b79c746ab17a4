import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readVocabulary } from '@bioterm/formats';
import { learnPatterns } from '@bioterm/terms';
import { fitTermhood, MODEL_FOLDER, type Example } from '@bioterm/terms/training';
import { biomedicalTables } from './terms/biomedical-tables.js';
import { writeCard } from './terms/card.js';
import { generalWords } from './terms/general-words.js';
import { termhoodExamples } from './terms/termhood.js';

const LANGUAGES = ['en', 'fr'];

/** The weight of the other language's labels, which teach through cognates, shapes and counts. */
const OTHER_LANGUAGE = 0.4;

const save = (path: string, content: string | Uint8Array): void => writeFileSync(new URL(path, MODEL_FOLDER), content);

async function buildPatterns(data: string): Promise<void> {
  for (const language of LANGUAGES) {
    const patterns = await learnPatterns(await readVocabulary(join(data, `terms/vocab/mesh-${language}.tsv.gz`)), {
      language,
    });
    const counts = Object.fromEntries(patterns.map(({ tags, count }) => [tags.join(' '), count]));
    save(`${language}/patterns.json`, `${JSON.stringify(counts, null, 2)}\n`);
  }
}

async function buildTables(data: string): Promise<void> {
  for (const language of LANGUAGES) save(`${language}/general-words.bin`, generalWords(data, language));
  const { words, phrases } = await biomedicalTables(data);
  save('biomedical/words.bin', words);
  save('biomedical/phrases.bin', phrases);
}

async function buildTermhood(data: string): Promise<void> {
  const examples: Example[][] = [];
  for (const language of LANGUAGES) examples.push(await termhoodExamples(data, language));
  for (const [own, language] of LANGUAGES.entries()) {
    const weighted = examples.flatMap((some, at) =>
      some.map((one) => ({ ...one, weight: one.weight * (at === own ? 1 : OTHER_LANGUAGE) })),
    );
    save(`${language}/termhood.crf`, await fitTermhood(weighted, language));
  }
}

/** Each step reads what those before it wrote. */
export async function build(data: string): Promise<void> {
  for (const step of [buildPatterns, buildTables, buildTermhood, writeCard]) await step(data);
}
