import { gunzipSync, gzipSync } from 'node:zlib';
import { injectable, Registry } from '@bioterm/core';
import features from '@bioterm/features';
import { ablate, cueWordsOf, evaluateModel, SectionModel, trainSections, withoutCueWords } from '@bioterm/sections';
import { describe, expect, it } from 'vitest';
import { fieldNotes, labelled, registry, TRIAL } from './abstracts.js';

const train = async (documents, options = {}, plugins = registry) =>
  SectionModel.fromBytes((await trainSections(documents, plugins, options)).bytes);

describe('trainSections', () => {
  it.each([
    [30, false],
    [100, true],
  ])('learns from the headings of %i abstracts (with an encoder: %s)', async (count, hasEncoder) => {
    const model = await train(fieldNotes(count));
    expect(model.contents.encoder !== undefined).toBe(hasEncoder);
    const scores = await evaluateModel([fieldNotes(20, 5000)], registry, { model });
    expect(scores).toMatchObject({ weightedF1: 1, result: { f1: 1, support: 40 } });
  });

  it('gives the same file each time', async () => {
    expect(await trainSections(fieldNotes(9), registry)).toEqual(await trainSections(fieldNotes(9), registry));
  });

  it.each([[[]], [[{ id: '1', text: TRIAL.join(' ') }]], [[{ id: '1', text: `METHODS: ${TRIAL[2]}` }]]])(
    'refuses documents that teach nothing',
    (documents) => expect(trainSections(documents, registry)).rejects.toThrow(/nothing to learn from/),
  );

  it('names a label that it does not know', () =>
    expect(trainSections([labelled([['It fell.', 'REZULTS']])], registry)).rejects.toThrow(/Document a .*"REZULTS"/));
});

describe("a stranger's feature", () => {
  @injectable()
  class Verb {
    name = 'verb';
    needs = ['tags'];
    fit = (documents) => ({ seen: documents.length });
    extract(sentence, emit, { seen }) {
      emit(`${seen} ${sentence.words[sentence.tags.indexOf('VERB')]}`, 2);
    }
  }
  const extended = new Registry([features, { name: 'grammar', features: [Verb] }]);

  it('is fitted, saved and used', async () => {
    const model = await train(fieldNotes(20), { features: ['verb'] }, extended);
    expect(model.contents.features).toEqual([{ name: 'verb', plugin: 'grammar', fitted: { seen: 20 } }]);
    expect((await evaluateModel([fieldNotes(9, 50)], extended, { model })).weightedF1).toBe(1);
  });

  it('joins the default features, and is asked for by name when it is missing', async () => {
    const model = await train(fieldNotes(5), {}, extended);
    await expect(evaluateModel([fieldNotes(1)], registry, { model })).rejects.toThrow(/"verb" of plugin "grammar"/);
  });

  it('may give large values', async () => {
    const size = { name: 'size', extract: ({ text }, emit) => emit('characters', 1e6 * text.length) };
    const plugins = new Registry([features, { name: 'p', features: [size] }]);
    const model = await train(fieldNotes(100), {}, plugins);
    expect((await evaluateModel([fieldNotes(9, 500)], plugins, { model })).weightedF1).toBe(1);
  });

  it.each([
    [(sentence) => sentence.tags, /needs: \['tags'\]/],
    [(_, emit) => emit('x', NaN), /value NaN/],
    [(_, emit) => emit(undefined), /string or an integer/],
    [(_, emit) => emit(0.5), /string or an integer/],
  ])('is blamed for its fault', async (extract, cause) => {
    const training = trainSections(
      fieldNotes(3),
      new Registry([features, { name: 'p', features: [{ name: 'f', extract }] }]),
    );
    await expect(training).rejects.toThrow(/feature "f" of plugin "p"/);
    await expect(training).rejects.toThrow(cause);
  });
});

describe('cue words', () => {
  const pairs = (count: number, text: string, label: string) => Array(count).fill([text, label]);
  // rose: 9 of 10 in results. fell: 8 of 10, which is not over 80%. soared: 4 of 4, which is under the floor.
  const documents = [
    labelled([
      ...pairs(1, 'Rose', 'METHODS'),
      ...pairs(2, 'Fell', 'METHODS'),
      ...pairs(9, 'Rose', 'FINDING'),
      ...pairs(8, 'Fell', 'RESULTS'),
      ...pairs(4, 'Soared', 'CONCLUSIONS'),
    ]),
  ];
  const options = { features: ['word-frequency'], labels: 'results' };

  it('have over 80% of their occurrences in results', async () => {
    expect(await cueWordsOf(await train(documents, options))).toEqual([
      { word: 'rose', inResults: 9, occurrences: 10, ratio: 0.9 },
    ]);
  });

  it('can be excluded, in training or afterwards', async () => {
    expect(await cueWordsOf(await train(documents, { ...options, excludedWords: ['Rose'] }))).toEqual([]);
    const pruned = await withoutCueWords(await train(documents, options), ['Rose']);
    expect(await cueWordsOf(await SectionModel.fromBytes(pruned))).toEqual([]);
  });
});

it('scores against labels as worked out by hand', async () => {
  // The model says B O M M R R C. The answers differ in the second and the fourth, and leave the sixth open.
  const answers = ['BACKGROUND', 'BACKGROUND', 'METHODS', 'RESULTS', 'RESULTS', 'FINDING', 'CONCLUSIONS'];
  const scores = await evaluateModel([[labelled(TRIAL.map((text, at) => [text, answers[at]]))]], registry);
  expect(scores.result).toEqual({ precision: 1, recall: 3 / 4, f1: 6 / 7, support: 4 });
  expect(scores.confusion!.RESULTS).toMatchObject({ METHODS: 1, RESULTS: 1 });
  expect(scores.weightedF1).toBeCloseTo((2 * (2 / 3) + 2 / 3 + 2 * (2 / 3) + 1) / 6);
});

it("ablates the paper's seven feature sets on a third of the documents", async () => {
  const { trainedOn, scoredOn, rows } = await ablate(fieldNotes(300), registry);
  expect([trainedOn, scoredOn, rows.length]).toEqual([200, 100, 7]);
  expect(rows[6]).toMatchObject({
    features: ['position', 'named-entity', 'word-frequency'],
    f1: 1,
    paper: { f1: 0.925 },
  });
});

describe('a model file', async () => {
  const { bytes } = await trainSections(fieldNotes(5), registry);
  const flipped = bytes.map((byte, at) => (at === 200 ? byte ^ 1 : byte));

  it.each([[bytes.slice(0, 10)], [flipped], [new Uint8Array()], [gzipSync('{"kind":"tagger"}\n')]])(
    'is refused when it is damaged or of another kind',
    (file) =>
      expect(SectionModel.fromBytes(file, 'my.model')).rejects.toThrow(
        /^my.model is damaged or is not a section model/,
      ),
  );

  it('is refused when it is of a later version', async () => {
    const later = gzipSync(
      Buffer.from(gunzipSync(bytes).toString('latin1').replace('"version":1', '"version":2'), 'latin1'),
    );
    await expect(SectionModel.fromBytes(later)).rejects.toThrow(/newer bioterm/);
  });
});
