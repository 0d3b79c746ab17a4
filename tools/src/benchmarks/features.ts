// Times each feature through the command (a whole process), the library (warm, models loaded) and GraphQL (a running
// server with the documents stored), and compares the times at ten times the input.
// Usage: features.js <data folder> [word]... Words narrow the languages, sizes, interfaces or groups: `fr 2000 measures`.
import { randomUUID } from 'node:crypto';
import { mkdirSync, openAsBlob, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBioterm, type Documents } from '@bioterm/engine';
import { dataAndAreas } from '../command-line.js';
import { scratchFolder } from '../command.js';
import { Server } from '../server.js';
import { analysis } from './features/analysis.js';
import { INTERFACES, measure, type Figures, type Interface, type Setting } from './features/feature.js';
import { documentsFor, LANGUAGES, SIZES, TENFOLD, type Language } from './features/inputs.js';
import { linking } from './features/linking.js';
import { measures } from './features/measures.js';
import { readers } from './features/readers.js';
import { writers } from './features/writers.js';
import { showTenfold } from './tenfold.js';

const GROUPS = { readers, analysis, measures, writers, linking };
const GROUP_NAMES = Object.keys(GROUPS) as (keyof typeof GROUPS)[];
const WARM_UP = '200';

type Results = Record<string, Partial<Record<Interface, Figures>>>;

const { data, areas } = dataAndAreas([...LANGUAGES, ...SIZES, ...INTERFACES, ...GROUP_NAMES]);
const scratch = scratchFolder();
const engine = createBioterm();

function chosen<Word extends string>(words: readonly Word[]): readonly Word[] {
  const named = words.filter((word) => areas.includes(word));
  return named.length > 0 ? named : words;
}

async function run(language: Language, size: string, interfaces: readonly Interface[]): Promise<Results> {
  const folder = join(scratch, randomUUID());
  const fresh = (): string => join(folder, randomUUID());
  const [documents, file] = [documentsFor(data, language, size), fresh()];
  mkdirSync(folder);
  writeFileSync(file, documents.map((document) => `${JSON.stringify(document)}\n`).join(''));
  const vocabulary = join(data, `terms/vocab/mesh-${language}.tsv.gz`);
  const corpora = await engine.openStore(fresh());
  async function store(): Promise<Documents> {
    const corpus = corpora.ensure('c');
    if (interfaces.includes('library')) await corpus.add(documents);
    await corpus.index();
    return corpus;
  }
  let storing: Promise<Documents> | undefined;
  const stored = (): Promise<Documents> => (storing ??= store());
  const setting: Setting = { documents, file, vocabulary, fresh, engine, stored, interfaces };
  const server = interfaces.includes('graphql') ? await Server.start(fresh()) : undefined;
  const results: Results = {};
  try {
    await server?.upload('c', await openAsBlob(file));
    for (const group of chosen(GROUP_NAMES)) {
      for await (const feature of GROUPS[group](setting)) {
        for (const through of interfaces) {
          const figures = await measure(feature, through, server);
          if (figures) (results[feature.name] ??= {})[through] = figures;
        }
      }
    }
  } finally {
    await server?.stop();
    corpora.close();
    rmSync(folder, { recursive: true });
  }
  return results;
}

function show(title: string, results: Results): void {
  const cells = (figures: Results[string]): [string, number][] =>
    Object.entries(figures).flatMap(([through, { seconds, cpuSeconds, peakMegabytes }]) =>
      Object.entries({ s: seconds, CPU: cpuSeconds, MB: peakMegabytes }).flatMap(([unit, value]): [string, number][] =>
        value === undefined ? [] : [[`${through}, ${unit}`, +value.toPrecision(3)]],
      ),
    );
  console.log(title);
  console.table(
    Object.fromEntries(Object.entries(results).map(([name, figures]) => [name, Object.fromEntries(cells(figures))])),
  );
}

for (const language of chosen(LANGUAGES)) {
  // A cold start would slow the smaller inputs, and flatter every ratio.
  if (chosen(INTERFACES).includes('library')) await run(language, WARM_UP, ['library']);
  const bySize: Record<string, Results> = {};
  for (const size of chosen(SIZES))
    show(`${language}, ${size}`, (bySize[size] = await run(language, size, chosen(INTERFACES))));

  const ratios: Parameters<typeof showTenfold>[1] = {};
  for (const [small, large] of TENFOLD) {
    for (const [name, figures] of Object.entries(bySize[large] ?? {})) {
      for (const [through, { seconds }] of Object.entries(figures)) {
        const before = bySize[small]?.[name][through as Interface]?.seconds;
        if (before) (ratios[name] ??= {})[`${through}, ${large}`] = +(seconds / before).toFixed(1);
      }
    }
  }
  showTenfold(language, ratios);
}
