import { createBioterm } from '@bioterm/engine';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ASTHMA, FRENCH, LENS_OPTIONS, LENSES, tagged, textsOf, withForm } from './terms-corpora.js';

const bioterm = createBioterm();
const frequencyOf = async (form, options) => withForm(await bioterm.terms(ASTHMA, options), form)?.frequency;

it.each([
  [{}, 5],
  [{ sections: ['title'] }, 2],
  [{ sections: ['Results', 'conclusion'] }, 3],
  [{ sections: ['background'] }, undefined],
  [{ fromYear: 2024 }, 2],
  [{ fromYear: 2020, toYear: 2023, sections: ['results'] }, 2],
])('counts dupilumab within %j', async (scope, expected) => {
  expect(await frequencyOf('dupilumab', scope)).toBe(expected);
});

it('refuses a scope that cannot be meant', async () => {
  await expect(bioterm.terms(ASTHMA, { sections: ['reslts'] })).rejects.toThrow(/Did you mean "results"/);
  await expect(bioterm.terms(ASTHMA, { fromYear: 2024, toYear: 2020 })).rejects.toThrow(/backwards/);
  await expect(bioterm.terms(ASTHMA, { against: { documents: ASTHMA } })).rejects.toThrow(/other side .* no text/);
});

describe('a contrast', () => {
  it('scores by signed G², and leaves the ranked papers out of the other side', async () => {
    const ranked = [tagged('1', 'ulcer | ulcer | ulcer | pain')];
    const documents = [...ranked, tagged('2', 'ulcer | pain | pain | pain | pain | pain')];
    const list = await bioterm.terms(ranked, { ...LENS_OPTIONS, against: { documents } });
    expect(list.measure).toBe('keyness');
    // Of 4 ulcers in 10 tokens, 1.6 and 2.4 are expected; of 6 pains, 2.4 and 3.6.
    expect(list.terms).toMatchObject([
      {
        term: 'ulcer',
        score: expect.closeTo(2 * (3 * Math.log(3 / 1.6) + Math.log(1 / 2.4))),
        against: { frequency: 1 },
      },
      {
        term: 'pain',
        score: expect.closeTo(-2 * (Math.log(1 / 2.4) + 5 * Math.log(5 / 3.6))),
        against: { frequency: 5 },
      },
    ]);
  });

  it('can count documents, so that one paper cannot raise a term', async () => {
    const ranked = [tagged('1', `${'gout | '.repeat(9)}ulcer`), tagged('2', 'ulcer'), tagged('3', 'ulcer')];
    const options = { ...LENS_OPTIONS, against: { documents: [tagged('4', 'pain | cornea'), tagged('5', 'pain')] } };
    expect(textsOf(await bioterm.terms(ranked, options))).toEqual(['gout', 'ulcer']);
    expect(textsOf(await bioterm.terms(ranked, { ...options, minDocuments: 2 }))).toEqual(['ulcer']);
    const [first] = (await bioterm.terms(ranked, { ...options, measure: 'key-terms' })).terms;
    expect(first).toMatchObject({
      term: 'ulcer',
      score: expect.closeTo(first.probability * 2 * 3 * Math.log(3 / 1.8)),
    });
  });

  it.each([
    [{ sections: ['results'], against: { sections: ['background', 'results'] } }, 3, 0],
    [{ against: { sections: ['title'] } }, 3, 2],
    [{ fromYear: 2024, against: { fromYear: 2019, toYear: 2024 } }, 2, 3],
    [{ against: { toYear: 2023 } }, 2, 3],
    [{ sections: ['results'], fromYear: 2024, against: { toYear: 2023 } }, 1, 2],
  ])('divides the text by %j', async (options, frequency, against) => {
    expect(withForm(await bioterm.terms(ASTHMA, options), 'dupilumab')).toMatchObject({
      frequency,
      against: { frequency: against },
    });
  });
});

describe('evidence', () => {
  it('quotes one sentence from each document before any second one', async () => {
    const { examples } = withForm(await bioterm.terms(ASTHMA, { examples: 2, sections: ['results'] }), 'dupilumab');
    expect(examples).toMatchObject([
      { document: 'c', year: 2024, field: 'text', section: 'RESULTS', text: 'Dupilumab had no effect on mortality.' },
      { document: 'b', text: 'Dupilumab reduced exacerbations.' },
    ]);
  });

  it('quotes only the surroundings of a term in an endless sentence', async () => {
    const text = `${'gout and pain and '.repeat(200)}asthma and ${'gout and pain and '.repeat(200)}asthma`;
    const [example] = withForm(await bioterm.terms([text], { examples: 1, language: 'en' }), 'asthma').examples;
    expect(example.text.split(' ')).toHaveLength(61);
    expect(text.slice(example.start, example.end)).toBe(example.text);
    expect(example.mentions).toEqual([{ start: 3600, end: 3606 }]);
  });

  it('slices back to the text, whatever lies between the words', async () => {
    const word = fc.constantFrom(
      'asthma',
      'Lung',
      'function',
      'İ',
      '🙂',
      'IL-6',
      '(',
      'ICS',
      ')',
      '.',
      'of',
      "l'arrêt",
      'é',
    );
    const gap = fc.constantFrom(' ', ' ', '', '  ', '\n', '\t', '\u00a0', '\u200b');
    const text = fc.array(fc.tuple(word, gap), { maxLength: 25 }).map((parts) => parts.flat().join(''));
    const property = fc.asyncProperty(fc.record({ title: text, text }), async (document) => {
      for (const { examples, variants, frequency } of (
        await bioterm.terms([document], { language: 'en', examples: 99 })
      ).terms) {
        expect(variants.reduce((sum, variant) => sum + variant.frequency, 0)).toBe(frequency);
        expect(examples.flatMap(({ mentions }) => mentions)).toHaveLength(frequency);
        for (const { field, start, end, text } of examples) expect(document[field].slice(start, end)).toBe(text);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 150 });
  });
});

describe('explain', () => {
  it('shows the arithmetic and the nesting', async () => {
    const { terms } = await bioterm.explain('Contact lenses', LENSES, { ...LENS_OPTIONS, measure: 'f-tfidf-c:sum' });
    expect(terms).toHaveLength(1);
    expect(terms[0]).toMatchObject({
      term: 'contact lens',
      rank: 2,
      containers: [{ text: 'soft contact lens', frequency: 2 }],
    });
    expect(terms[0].arithmetic).toMatchObject({
      working: '2 · 1.3797 · 3.1699 / (1.3797 + 3.1699)',
      operands: [
        { name: 'tfidf:sum', working: expect.stringMatching(/^sum\(0\.879\d+, 0\.5\)/) },
        { name: 'c-value', working: 'log2(2 + 1) · (4 − 2 / 1 longer candidates)' },
      ],
    });
  });

  it('finds a term by its abbreviation', async () => {
    expect(textsOf(await bioterm.explain('ICS', ASTHMA))).toEqual(['inhaled corticosteroids']);
  });

  it.each([
    ['gout', {}, 'not-in-text'],
    ['Imaginary Press', {}, 'boilerplate'],
    ['spirometry', { sections: ['results'] }, 'outside-scope'],
    ['spirometry', { fromYear: 2030 }, 'outside-scope'],
    ['common in children', { patterns: LENS_OPTIONS.patterns }, 'no-pattern'],
    ['40', {}, 'stop-word'],
    ['spirometry', { multiWord: true }, 'one-word'],
    ['spirometry', { minFrequency: 2 }, 'filtered'],
  ])('tells why %s is absent under %j', async (phrase, options, reason) => {
    expect(await bioterm.explain(phrase, ASTHMA, options)).toMatchObject({ terms: [], absence: { reason } });
  });
});

it('gives the same bytes in any order, on any threads, and after other corpora', async () => {
  const words = [
    'asthma',
    'Lung function',
    'lung-function',
    'T cells',
    'T-cell',
    'ulcer',
    'severe pain',
    'IL-6',
    'tumours',
  ];
  const phrase = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' '));
  const texts = fc.sample(fc.tuple(phrase, phrase), { seed: 1, numRuns: 32_000 });
  const documents = [
    ...ASTHMA,
    ...FRENCH,
    ...texts.map(([a, b], at) => ({ id: `n${at}`, text: `The ${a} followed ${b}.` })),
  ];
  const options = { measure: 'product(termhood,c-okapi:sum,c-tfidf:average)', examples: 2 };
  const single = createBioterm({ threads: 1 });
  const expected = JSON.stringify(await single.terms(documents, options));
  await single.terms(FRENCH);
  const shuffled = documents.map((_, at) => documents[(at * 7919) % documents.length]);
  expect(JSON.stringify(await single.terms(shuffled, options)) === expected).toBe(true);
  expect(JSON.stringify(await createBioterm({ threads: 2 }).terms(documents.toReversed(), options)) === expected).toBe(
    true,
  );
}, 120_000);
