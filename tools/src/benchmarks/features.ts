// Times each feature through the command (a whole process), the library (warm, models loaded) and GraphQL (a running
// server with the documents stored), and compares the times at ten times the input.
// Usage: features.js <data folder> [word]... Words narrow the languages, sizes, interfaces or groups: `fr 2000 measures`.
import { join } from 'node:path';
import { dataAndAreas } from '../command-line.js';
import { INTERFACES, type Interface } from './features/feature.js';
import { documentsFor, LANGUAGES, SIZES, type Language } from './features/inputs.js';
import { measureInTurns, type Figures } from './features/measure.js';
import { GROUPS, trialsOn, type Group, type Trial } from './features/trial.js';
import { showTenfold } from './tenfold.js';

const GROUP_NAMES = Object.keys(GROUPS) as Group[];
const WARM_UP = '200';

type Results = Record<string, Partial<Record<Interface, Figures>>>;

const { data, areas } = dataAndAreas([...LANGUAGES, ...SIZES.flat(), ...INTERFACES, ...GROUP_NAMES]);

function chosen<Word extends string>(words: readonly Word[]): readonly Word[] {
  const named = words.filter((word) => areas.includes(word));
  return named.length > 0 ? named : words;
}

/** The results at each of some sizes. */
async function run(language: Language, sizes: string[], interfaces: readonly Interface[]): Promise<Results[]> {
  const setting = { vocabulary: join(data, `terms/vocab/mesh-${language}.tsv.gz`), interfaces };
  const streams = sizes.map((size) => trialsOn(documentsFor(data, language, size), chosen(GROUP_NAMES), setting));
  const results = sizes.map((): Results => ({}));
  try {
    for (let trials; (trials = await nextOfEach(streams)).length > 0;) {
      const [{ name }] = trials;
      for (const through of interfaces)
        (await measureInTurns(trials, through))?.forEach(
          (figures, at) => ((results[at][name] ??= {})[through] = figures),
        );
    }
  } finally {
    for (const stream of streams) await stream.return(undefined);
  }
  return results;
}

async function nextOfEach(streams: AsyncGenerator<Trial, undefined>[]): Promise<Trial[]> {
  const steps = await Promise.all(streams.map((stream) => stream.next()));
  return steps.flatMap(({ value }) => value ?? []);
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
  if (chosen(INTERFACES).includes('library')) await run(language, [WARM_UP], ['library']);
  const ratios: Parameters<typeof showTenfold>[1] = {};
  for (const together of SIZES) {
    const sizes = together.filter((size) => chosen(SIZES.flat()).includes(size));
    const results = await run(language, sizes, chosen(INTERFACES));
    sizes.forEach((size, at) => show(`${language}, ${size}`, results[at]));
    const [small, large = {}] = results;
    for (const [name, figures] of Object.entries(large)) {
      for (const [through, { seconds }] of Object.entries(figures)) {
        const before = small[name][through as Interface]?.seconds;
        if (before) (ratios[name] ??= {})[`${through}, ${sizes[1]}`] = +(seconds / before).toFixed(1);
      }
    }
  }
  showTenfold(language, ratios);
}
