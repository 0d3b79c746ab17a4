import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { englishCard, frenchCard, paperCard } from './sections/cards.js';
import { trainEnglish } from './sections/english.js';
import { trainFrench } from './sections/french.js';
import { trainPaper } from './sections/paper.js';

const FOLDER = new URL('../../../packages/sections/models/', import.meta.url);

const MODELS = {
  'paper-en': { train: trainPaper, describe: paperCard },
  'default-fr': { train: trainFrench, describe: frenchCard },
  'default-en': { train: trainEnglish, describe: englishCard },
};

async function writeCard(data: string, name: keyof typeof MODELS): Promise<void> {
  const file = new URL(`${name}.md`, FOLDER);
  const text = await MODELS[name].describe(data);
  writeFileSync(file, await format(text, { ...(await resolveConfig(file)), parser: 'markdown' }));
}

export async function build(data: string): Promise<void> {
  for (const name of Object.keys(MODELS) as (keyof typeof MODELS)[]) {
    writeFileSync(new URL(`${name}.model`, FOLDER), await MODELS[name].train(data));
    await writeCard(data, name);
  }
}
