import { Registry, type DocumentView, type Feature } from '@bioterm/core';
import features from '@bioterm/features';
import { DEFAULT_FEATURES, SectionModel, trainModel, type Example } from '@bioterm/sections';

/**
 * Who labelled a corpus. Authors put aims under BACKGROUND and background under OBJECTIVE, while readers go by what a
 * sentence does. A teacher is told the style, and so can label any abstract in either.
 */
type Style = 'headings' | 'readers';

export interface Corpus {
  examples: Example[];
  /** Absent for a corpus without labels. */
  style?: Style;
  /** The share of the student's targets that is in the readers' style. */
  fromReaders: number;
  /** The share of the student's targets that obeys the corpus's own labels. */
  trust: number;
}

/** Enough copies of the style that dropout leaves one. */
const COPIES = 8;
/** Abstracts labelled at once. */
const BATCH = 2000;

function registryTelling(styleOf: (document: DocumentView) => Style | undefined): Registry {
  const style: Feature = {
    name: 'style',
    extract({ document }, emit) {
      const first = styleOf(document) === 'readers' ? COPIES : 0;
      for (let copy = 0; copy < COPIES; copy++) emit(first + copy);
    },
  };
  return new Registry([features, { name: 'teacher', features: [style] }]);
}

export async function trainTeachers(corpora: readonly Corpus[], count: number): Promise<SectionModel[]> {
  const labelled = corpora.filter(({ style }) => style);
  const examples = labelled.flatMap((corpus) => corpus.examples);
  const styles = new Map(
    labelled.flatMap(({ examples, style }) => examples.map(({ sentences }) => [sentences, style])),
  );
  const registry = registryTelling(({ sentences }) => styles.get(sentences));
  const teachers = [];
  for (let seed = 1; seed <= count; seed++) {
    const encoder = {
      seed,
      kept: 0.2,
      shape: { width: 32, context: 32, hidden: 96, blocks: 3 },
      mostAttributes: Infinity,
    };
    const plan = { scheme: 'sections', features: [...DEFAULT_FEATURES, 'style'], examples, encoder } as const;
    teachers.push(await SectionModel.fromBytes(await trainModel(plan, registry)));
  }
  return teachers;
}

/** Sentences × sections, through all the corpora: the teachers' mean probabilities. */
export function teach(teachers: readonly SectionModel[], corpora: readonly Corpus[]): Float32Array {
  const sentences = corpora.reduce((sum, { examples }) => sum + examples.flatMap(({ sets }) => sets).length, 0);
  const targets = new Float32Array(sentences * teachers[0].scheme.labels.length);
  let done = 0;
  for (const { examples, fromReaders, trust } of corpora) {
    const styles = Object.entries({ readers: fromReaders, headings: 1 - fromReaders }).filter(([, share]) => share > 0);
    for (let start = 0; start < examples.length; start += BATCH) {
      const some = examples.slice(start, start + BATCH);
      const sets = some.flatMap((example) => example.sets);
      for (const [style, share] of styles) {
        for (const teacher of teachers) {
          const { allowed, ...free } = teacher.read(
            some,
            registryTelling(() => style as Style),
            sets,
          );
          const obeying = teacher.crf.marginalsBatch({ ...free, allowed });
          teacher.crf.marginalsBatch(free).forEach((probability, at) => {
            targets[done + at] += (share / teachers.length) * (trust * obeying[at] + (1 - trust) * probability);
          });
        }
      }
      done += sets.length * teachers[0].scheme.labels.length;
    }
  }
  return targets;
}
