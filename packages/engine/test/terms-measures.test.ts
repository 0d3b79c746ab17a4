import { createBioterm } from '@bioterm/engine';
import { describe, expect, it } from 'vitest';
import { ASTHMA, LENS_OPTIONS, LENSES, tagged, textsOf, withForm } from './terms-corpora.js';

const bioterm = createBioterm();
const lenses = (options) => bioterm.terms(LENSES, { ...LENS_OPTIONS, ...options });

const TERMS = ['soft contact lens', 'contact lens', 'lens', 'cornea', 'ulcer', 'tear film', 'tear'];
const WORKED = {
  'c-value': [4, 3.1699, 1, 3, 2, 1.585, 0],
  'tfidf:max': [1, 0.8797, 0.8797, 1, 1, 1, 1],
  'tfidf:sum': [1, 1.3797, 1.3797, 2, 1.1955, 1, 1],
  'tfidf:average': [1, 0.6899, 0.6899, 1, 0.5977, 1, 1],
  'okapi:max': [1, 0.8571, 0.8571, 1, 1, 1, 1],
  'okapi:sum': [1, 1.4404, 1.4404, 2, 1.2871, 1, 1],
  'f-tfidf-c:max': [1.6, 1.3772, 0.936, 1.5, 1.3333, 1.2263, 0],
  'f-ocapi:max': [1.6, 1.3493, 0.923, 1.5, 1.3333, 1.2263, 0],
  'c-tfidf:sum': [2, 0.6018, 0.1899, 2, 1.1955, 1.585, 0],
  'c-okapi:sum': [2, 0.698, 0.2202, 2, 1.2871, 1.585, 0],
};

describe.each(['paper', undefined])('under the preset %s', (preset) => {
  it.each(Object.entries(WORKED))('%s gives the worked values', async (measure, expected) => {
    const list = await lenses({ measure, preset });
    expect(list.measure).toBe(measure);
    expect(TERMS.map((term) => +withForm(list, term).score.toFixed(4))).toEqual(expected);
  });
});

// `contact lens` has 2 words, frequency 4, 2 of 5 documents, 1 container, 2 parts, and a pattern with 3 of 10 counts.
it.each([
  ['lidf-value', 0.3 * Math.log10(5 / 2) * Math.log2(3) * (4 - 2)],
  ['combo-basic', 2 * Math.log(4) + 0.75 + 0.2],
  ['residual-idf', Math.log2(5 / 2) + Math.log2(1 - Math.exp(-4 / 5))],
  ['vote(frequency,c-value)', 1 / 1 + 1 / 2],
  ['harmonic(tfidf:sum,c-value)', (2 * 1.3797 * 3.1699) / (1.3797 + 3.1699)],
  ['okapi:average', 1.4404 / 2],
])('scores contact lens by %s', async (measure, expected) => {
  expect(withForm(await lenses({ measure }), 'contact lens').score).toBeCloseTo(expected, 3);
});

it('lets ties fall to frequency, then to the term', async () => {
  expect(textsOf(await lenses({ measure: 'tfidf', top: 7 }))).toEqual([
    'cornea',
    'pain',
    'soft contact lens',
    'ulcer',
    'film',
    'tear',
    'tear film',
  ]);
});

it('fills in the merge only where none is given', async () => {
  const measure = { name: 'harmonic', of: [{ name: 'okapi', merge: 'average' }, { name: 'c-tfidf' }] };
  expect((await lenses({ measure, merge: 'sum' })).measure).toBe('harmonic(okapi:average,c-tfidf:sum)');
  expect((await lenses({ measure: 'c-value', merge: 'sum' })).measure).toBe('c-value');
  expect((await lenses({ preset: 'paper' })).measure).toBe('f-tfidf-c:max');
});

it('drops one-word candidates before scoring, and rare terms after', async () => {
  const multiWord = await lenses({ measure: 'tfidf:sum', multiWord: true });
  expect(textsOf(multiWord)).toEqual(['contact lens', 'soft contact lens', 'tear film']);
  expect(multiWord.terms[0].score).toBeCloseTo(0.8797 + 1, 4);
  const frequent = await lenses({ measure: 'c-value', minFrequency: 4 });
  expect(frequent.terms.map(({ rank, term, score }) => [rank, term, +score.toFixed(4)])).toEqual([
    [1, 'contact lens', 3.1699],
    [2, 'contact', 1],
    [3, 'lens', 1],
  ]);
});

it('counts a container whose part is a candidate only elsewhere', async () => {
  const documents = [tagged('1', 'soft/ADJ contact lens | soft | soft')];
  const list = await bioterm.terms(documents, { ...LENS_OPTIONS, measure: 'c-value' });
  expect(withForm(list, 'soft').score).toBe(2 - 1);
});

it('finds specialist words weirder than everyday ones', async () => {
  const list = await lenses({ measure: 'weirdness' });
  expect(withForm(list, 'cornea').score).toBeGreaterThan(10 * withForm(list, 'pain').score);
});

it.each([[[]], [['']], [['The.']], [['Asthma.']], [['Asthma is common.', 'Asthma is rare.']]])(
  'gives an empty or finite list by every measure for %j',
  async (documents) => {
    const names = [...bioterm.registry.all('measures'), ...bioterm.registry.all('weightings')].map(({ name }) => name);
    for (const measure of names) {
      const against = measure.startsWith('key') ? { documents: ['Fever is common.'] } : undefined;
      const { terms } = await bioterm.terms(documents, { measure, against });
      expect(terms.length > 0).toBe(documents.join().includes('Asthma'));
      expect(terms.filter(({ score }) => !Number.isFinite(score))).toEqual([]);
    }
  },
);

it.each([
  ['c-valu', /Did you mean "c-value"/],
  ['okapi:median', /Unknown merge "median"/],
  ['harmonic(tfidf)', /combines 2 measures/],
  ['vote', /one or more measures/],
  ['tfidf(okapi)', /no combiner/],
  ['harmonic(tfidf,', /lacks a name at its end/],
  ['tfidf okapi', /lacks a combiner/],
  ['keyness', /--against/],
  [`${'nested('.repeat(40)}frequency${')'.repeat(40)}`, /at most 16 deep/],
])('refuses the measure %s', async (measure, message) => {
  await expect(lenses({ measure })).rejects.toThrow(message);
});

describe('a plugin', () => {
  const plugin = {
    name: 'mine',
    measures: [
      { name: 'longest', score: (term) => term.text.length },
      { name: 'broken', score: (term) => (term.text === 'pain' ? NaN : 1) },
      { name: 'greedy', score: (term) => term.probability },
    ],
    weightings: [{ name: 'count', weigh: (_, document) => document.count }],
    merges: [{ name: 'min', merge: (weights) => weights.reduce((a, b) => Math.min(a, b)) }],
  };
  const rank = (measure) => createBioterm({ plugins: [plugin] }).terms(LENSES, { ...LENS_OPTIONS, measure });

  it('gets every merge and combiner', async () => {
    expect((await rank('longest')).terms[0]).toMatchObject({ term: 'soft contact lens', score: 17 });
    // `contact lens` is 3 of 3 in d1 and 1 of 2 in d2; the term around it is 2 of 3.
    expect(withForm(await rank('nested(count:min)'), 'contact lens').score).toBeCloseTo(Math.log2(3) * (1 / 2 - 2 / 3));
  });

  it('is named when it fails', async () => {
    await expect(rank('nested(broken)')).rejects.toThrow(/measure "broken" of plugin "mine".*NaN for "pain"/);
    await expect(rank('greedy')).rejects.toThrow(/"greedy".*needs: \['contexts'\]/);
  });
});

describe('termhood', () => {
  it('puts terms before general words and fragments', async () => {
    const list = await bioterm.terms(ASTHMA);
    expect(textsOf(list).slice(0, 8)).toEqual(expect.arrayContaining(['dupilumab', 'inhaled corticosteroids']));
    expect(withForm(list, 'spirometry').probability).toBeGreaterThan(0.7);
    for (const form of ['common', 'measured', 'effect on mortality']) {
      expect(withForm(list, form).probability).toBeLessThan(0.3);
    }
  });

  it("gives each document's keywords", async () => {
    const list = await bioterm.terms(ASTHMA, { perDocument: true, top: 1 });
    expect(list.terms.map(({ document, rank }) => [document, rank])).toEqual([
      ['a', 1],
      ['b', 1],
      ['c', 1],
    ]);
    expect(list.terms[1]).toMatchObject({ term: 'dupilumab', frequency: 3, documentFrequency: 2, score: 1 });
    await expect(bioterm.terms(ASTHMA, { perDocument: true, measure: 'c-value' })).rejects.toThrow(/weighting/);
  });

  it("learns from a user's verdicts, and keeps what they leave open", async () => {
    const verdicts = { accepted: ['children', 'effect on mortality', 'no such term'], rejected: ['spirometry'] };
    const { bytes, accepted, rejected } = await bioterm.trainTermhood(ASTHMA, verdicts);
    expect([accepted, rejected]).toEqual([2, 1]);
    const list = await bioterm.terms(ASTHMA, { model: bytes });
    expect(withForm(list, 'effect on mortality').probability).toBeGreaterThan(0.6);
    expect(withForm(list, 'spirometry').probability).toBeLessThan(0.4);
    expect(withForm(list, 'dupilumab').probability).toBeGreaterThan(withForm(list, 'measured').probability);
    await expect(bioterm.terms(ASTHMA, { model: bytes.slice(0, 10) })).rejects.toMatchObject({ code: 'MODEL' });
    await expect(bioterm.trainTermhood(ASTHMA, { accepted: ['gout'] })).rejects.toThrow(/None of the accepted terms/);
    await expect(bioterm.trainTermhood([], verdicts)).rejects.toThrow(/no text/);
  });
});

it('scores a list against a gold list', async () => {
  const gold = {
    labels: ['Soft Contact Lens', 'cornea', 'tear', 'retina'].map((text) => ({ id: text, text, preferred: true })),
  };
  const options = { ...LENS_OPTIONS, cuts: [1, 3] };
  // By C-value: soft contact lens, contact lens, cornea, pain.
  const [scores] = await bioterm.evaluateTerms(LENSES, gold, { ...options, measure: 'c-value' });
  expect(scores).toMatchObject({ goldTerms: 4, candidates: 10, candidateRecall: 3 / 4 });
  expect(scores.lists).toEqual([
    { measure: 'c-value', multiWord: false, precisionAt: { 1: 1, 3: 2 / 3 }, precision: 0.5, recall: 0.5, f1: 0.5 },
  ]);
  const [{ lists }] = await bioterm.evaluateTerms(LENSES, gold, { ...options, allMeasures: true });
  expect(
    lists.filter(({ measure }) => /^(c-value|okapi|tfidf|f-ocapi|f-tfidf-c|c-okapi|c-tfidf)\b/.test(measure)),
  ).toHaveLength(38);
});

it("learns a vocabulary's patterns, with inverted labels put right", async () => {
  const labels = ['Renal Failure', 'Failure, Hepatic', 'Acute Pain (Finding)', 'Asthma'].map((text) => ({
    id: text,
    text,
    preferred: true,
  }));
  expect(await bioterm.trainPatterns({ labels })).toEqual([
    { tags: ['ADJ', 'NOUN'], count: 3 },
    { tags: ['NOUN'], count: 1 },
  ]);
});

describe('a short list', () => {
  it.each([{}, { multiWord: true }, { minDocuments: 2 }, { sections: ['results'] }])(
    'is the start of the whole one, with %j',
    async (options) => {
      const { terms } = await bioterm.terms(ASTHMA, options);
      for (const top of [1, 2, 5, 20, 100])
        expect((await bioterm.terms(ASTHMA, { ...options, top })).terms).toEqual(terms.slice(0, top));
    },
  );

  it("scores no term that a measure's ceiling rules out", async () => {
    const scored = [];
    const score = ({ text, frequency }) => (scored.push(text), frequency);
    const measures = [{ name: 'count', description: 'Frequency', score, ceiling: (frequency) => frequency }];
    const texts = ['Asthma. Asthma. Asthma. Pain. Pain. Ulcer. Fever.'];
    const list = await createBioterm({ plugins: [{ name: 'p', measures }] }).terms(texts, { measure: 'count', top: 1 });
    expect([textsOf(list), scored].map((found) => found.join().toLowerCase())).toEqual(['asthma', 'asthma,pain']);
  });
});
