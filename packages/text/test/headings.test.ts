import { analyseText, findBoilerplate, findOutline, isBoilerplate, sectionsOfHeading } from '@bioterm/text';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const outline = (text: string, sections?) =>
  findOutline({ text, sections }).map(({ heading, start, end }) => [heading, text.slice(start, end)]);

describe('sectionsOfHeading', () => {
  it.each([
    ['RESULTS', 'RESULTS'],
    ['Principal findings', 'RESULTS'],
    ['Summary of results', 'RESULTS'],
    ['Résultats', 'RESULTS'],
    ['Re\u0301sultats', 'RESULTS'],
    ['Matériel et méthodes', 'METHODS'],
    ['Design, setting, and participants', 'METHODS'],
    ['Main outcomes and measures', 'METHODS'],
    ['Patient(s)', 'METHODS'],
    ["Authors' conclusions", 'CONCLUSIONS'],
    ['Interpretation', 'CONCLUSIONS'],
    ['Aims', 'OBJECTIVE'],
    ["But de l'étude", 'OBJECTIVE'],
    ['METHODS AND RESULTS', 'METHODS RESULTS'],
    ['Background/Aims', 'BACKGROUND OBJECTIVE'],
    ['Results & discussion', 'RESULTS CONCLUSIONS'],
    ['Trial registration', 'OTHER'],
    ['Primary funding source', 'OTHER'],
    ['UNLABELLED', ''],
    ['constructor', ''],
  ])('reads %s as %s', (heading, sections) => expect(sectionsOfHeading(heading).join(' ')).toBe(sections));
});

describe('findOutline', () => {
  it.each([
    'METHODS: We asked. RESULTS: All came.',
    'methods: We asked. results: All came.',
    'Methods. We asked. Findings. All came.',
    'Méthodes : We asked. Résultats\u00a0: All came.',
    'Methods\r\nWe asked.\r\n\r\nResults\r\nAll came.',
    'Methods—We asked. Results—All came.',
    'Methods - We asked. Results - All came.',
    '[Methods] We asked. [Results] All came.',
    '**Methods:** We asked. **Results:** All came.',
    'Methods We asked. Results All came.',
    'MethodsWe asked.ResultsAll came.',
    'METHODS We asked. RESULTS All came.',
    '(1) Methods: We asked. (2) Results: All came.',
    '1. Methods: We asked. 2. Results: All came.',
    'Abstract Methods: We asked. Main results: All came.',
  ])('finds both headings of %j', (text) => {
    const found = outline(text);
    expect(found.map(([, body]) => body)).toEqual(['We asked.', 'All came.']);
    expect(found.map(([heading]) => sectionsOfHeading(heading))).toEqual([['METHODS'], ['RESULTS']]);
  });

  it.each([
    'Results were mixed. Methods differ between sites.',
    'Background EEG activity slowed. Patients improved.',
    'We used two\nmethods: assays and interviews.',
    'Doses varied. Treatment: none was given.',
    'In conclusion: it works.',
    'We used Surveillance, Epidemiology, and End Results: a registry.',
    'See ClinicalTrials.gov: it lists the sites.',
  ])('finds none in %j', (text) => expect(outline(text)).toEqual([]));

  it('keeps the text before the first heading, and finds one after a lost full stop', () => {
    expect(outline('Pain is common RESULTS: It fell.')).toEqual([
      [undefined, 'Pain is common'],
      ['RESULTS', 'It fell.'],
    ]);
  });

  it.each(['; ', ' ', '; (2) '])('finds a heading after only %j', (gap) => {
    expect(outline(`Methods: We asked${gap}Results: All came`).at(-1)).toEqual(['Results', 'All came']);
  });

  it('leaves a number that ends a sentence in it', () => {
    expect(outline('Results: It rose to 3. Conclusion: Good.')[0]).toEqual(['Results', 'It rose to 3.']);
  });

  it('does not take a short answer or a subheading for a heading', () => {
    expect(outline('Design. Case report. Results. It fell. Primary outcome: 3 died.')).toEqual([
      ['Design', 'Case report.'],
      ['Results', 'It fell. Primary outcome: 3 died.'],
    ]);
  });

  it('splits a section of the markup at an inline heading', () => {
    const text = 'It works. Trial registration: pending.';
    expect(outline(text, [{ heading: 'CONCLUSIONS', start: 0, end: text.length }])).toEqual([
      ['CONCLUSIONS', 'It works.'],
      ['Trial registration', 'pending.'],
    ]);
  });

  it('gives ordered sections, with nothing but headings and marks between them', () => {
    const piece = fc.constantFrom(
      'RESULTS',
      'Methods',
      'AND',
      'aims',
      'Pain',
      'fell',
      ':',
      '.',
      ' ',
      ' ',
      '\n',
      '[',
      ']',
      '-',
    );
    const texts = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        let at = 0;
        for (const { heading = '', start, end } of findOutline({ text })) {
          expect(at <= start && start <= end).toBe(true);
          expect(text.slice(at, start).replace(heading, '')).not.toMatch(/\p{L}/u);
          at = end;
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it.each(['\n', '. ', 'A', 'RESULTS:', ' '])('gets through a megabyte of %j', (piece) => {
    const found = findOutline({ text: `${piece.repeat(1e6 / piece.length)}. Conclusion: None.` });
    expect(found.at(-1)?.heading).toBe('Conclusion');
  });
});

describe('boilerplate', () => {
  it.each([
    ['© 2020 Elsevier Ltd.', true],
    ['(c) 2007 The Society.', true],
    ['All rights reserved.', true],
    ['Tous droits réservés.', true],
    ['(Funded by the Heart Trust; number, NCT01234567.)', true],
    ['This trial was registered with a public registry.', true],
    ['NCT01234567.', true],
    ['This work was supported by NIH grant 12.', true],
    ['Funding was provided by a charity.', true],
    ['Copyright law limits text mining.', false],
    ['The study was supported by nurses.', false],
    ['We reanalysed NCT01234567.', false],
    ['Of these, 61% were registered with a practice.', false],
  ])('%s: %s', (sentence, expected) => expect(isBoilerplate(sentence)).toBe(expected));

  it('follows a closing copyright notice to the end', async () => {
    const documents = [{ id: '1', text: 'We asked. All came. © 2020 The Authors. Reprinted with their consent.' }];
    const { segments } = await analyseText(documents, { language: 'en' });
    expect([...findBoilerplate(segments[0], documents)]).toEqual([0, 0, 1, 1]);
  });
});
