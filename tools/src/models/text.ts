import { writeFile } from 'node:fs/promises';
import { openModel } from '@bioterm/text';
import { MODEL_FOLDER } from '@bioterm/text/training';
import { writeCards } from './text/cards.js';
import { englishLemmas, englishLexicon } from './text/english-words.js';
import { entityTagger } from './text/entity-tagger.js';
import { frenchLemmas, frenchLexicon } from './text/french-words.js';
import { buildGazetteer } from './text/gazetteer.js';
import { englishTagger, frenchTagger } from './text/taggers.js';

/** In the order of building: taggers use the lexicon of their language, and the entity tagger the gazetteer. */
const MODELS: Record<string, (data: string) => Promise<Uint8Array>> = {
  'en/lexicon.bin': englishLexicon,
  'en/lemmas.bin': englishLemmas,
  'en/tagger.crf': englishTagger,
  'en/gazetteer.bin': async (data) =>
    buildGazetteer(data, await openModel(await entityTagger(data, { gazetteer: false }), 'entities')),
  'en/entities.crf': entityTagger,
  'fr/lexicon.bin': frenchLexicon,
  'fr/lemmas.bin': frenchLemmas,
  'fr/tagger.crf': frenchTagger,
};

export async function build(data: string): Promise<void> {
  for (const [file, make] of Object.entries(MODELS)) {
    const bytes = await make(data);
    await writeFile(new URL(file, MODEL_FOLDER), bytes);
    console.log(`text: ${file}, ${bytes.length} bytes`);
  }
  await writeCards(data);
}
