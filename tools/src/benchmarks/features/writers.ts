import type { TermList } from '@bioterm/core';
import { annotationWriters, documentWriters, sectionWriters, termWriters, type Writer } from '@bioterm/formats';
import { countOf, type Feature, type Setting } from './feature.js';

/** The terms written grow with the input: about one for each abstract. */
const CHARACTERS_A_TERM = 1500;

/** The library only writes results that are ready. The command works them out too. */
export async function* writers({ documents, file, engine, interfaces, stored }: Setting): AsyncGenerator<Feature> {
  async function* each<Results>(
    [command, ...options]: string[],
    byFormat: Record<string, Writer<Results>>,
    prepare: () => Promise<Results> | Results,
  ): AsyncGenerator<Feature & { format: string }> {
    const results = interfaces.includes('library') ? await prepare() : undefined;
    for (const [format, write] of Object.entries(byFormat)) {
      yield {
        name: `${command} as ${format}`,
        format,
        command: [command, file, '--format', format, ...options],
        library: () => countOf(write(results as Results)),
      };
    }
  }

  yield* each(['convert'], documentWriters, () => documents);
  yield* each(['sections'], sectionWriters, () => engine.sections(documents));
  yield* each(['annotate'], annotationWriters, () => engine.annotate(documents));

  const top = Math.ceil(documents.reduce((sum, { text }) => sum + text.length, 0) / CHARACTERS_A_TERM);
  const list = async (): Promise<TermList> => engine.terms(await stored(), { top, examples: 2 });
  for await (const feature of each(['terms', '--top', `${top}`], termWriters, list)) {
    const query = `{ corpus(name: "c") { terms { file(format: ${feature.format}, top: ${top}) } } }`;
    yield feature.format === 'jsonl' ? feature : { ...feature, graphql: (server) => server.ask(query) };
  }
}
