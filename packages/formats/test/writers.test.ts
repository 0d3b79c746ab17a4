import type { AnnotatedDocument, LabelledDocument, TermList } from '@bioterm/core';
import { annotationWriters, documentWriters, readVocabulary, sectionWriters, termWriters } from '@bioterm/formats';
import fc from 'fast-check';
import { Parser } from 'n3';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/node';
import { SaxesParser } from 'saxes';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { documentsOf, upload, written } from './read.js';

const rowsOf = (bytes: Buffer) =>
  Papa.parse<Record<string, string>>(String(bytes), { header: true, skipEmptyLines: true }).data;

afterEach(() => vi.useRealTimers());

describe('documents', () => {
  const paper = {
    id: 'a',
    title: '=1+1, "é" <script>',
    text: 'To test. It works.',
    year: 2020,
    pmid: '7',
    doi: '10.1/a',
    keywords: ['one, two', 'three'],
    sections: [
      { heading: 'AIM', start: 0, end: 8 },
      { heading: 'RESULTS', start: 9, end: 18 },
    ],
  };

  it.each(['jsonl', 'json'] as const)('come back from %s as they were', async (format) => {
    const papers = [paper, { id: 'b', text: 'B', otherAbstracts: [{ language: 'fr', text: 'C' }] }];
    expect(await documentsOf(await written(documentWriters[format](papers)))).toEqual(papers);
  });

  it.each(['csv', 'tsv', 'xlsx'] as const)('come back from %s with their headings inline', async (format) => {
    const expected = { ...paper, text: 'AIM: To test. RESULTS: It works.', sections: undefined };
    expect(await documentsOf(await written(documentWriters[format]([paper])))).toEqual([expected]);
  });

  it('open in Excel as UTF-8, and as text', async () => {
    const csv = String(await written(documentWriters.csv([paper])));
    expect(csv).toMatch(/^\uFEFFid,title,.*\r\na,"'=1\+1, ""é"" <script>",2020,/);
  });

  it('keep any text in a workbook', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (middle) => {
        const text = `=${middle}.`;
        const [{ data }] = await readWorkbook(await written(documentWriters.xlsx([{ id: 'a', text }])));
        expect(data[1][3]).toBe(text);
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  it("mark a text that passes the limit of Excel's cells", async () => {
    const [{ data }] = await readWorkbook(
      await written(documentWriters.xlsx([{ id: 'a', text: 'a\0'.repeat(20_000) }])),
    );
    expect(data[1][3]).toHaveLength(32_767);
    expect(data[1][3]).toMatch(/^a a .*\[cut at the limit of a cell\]$/);
  });
});

describe('annotations', () => {
  it('come back from CoNLL-U', async () => {
    const parts = [
      { form: 'de', tag: 'ADP', lemma: 'de' },
      { form: 'le', tag: 'DET', lemma: 'le' },
    ];
    const tokens = [
      { start: 0, end: 2, tag: 'ADP', lemma: 'de', parts },
      { start: 3, end: 6, tag: 'NOUN', lemma: 'thé' },
      { start: 6, end: 7, tag: 'PUNCT', lemma: '.' },
    ];
    const document = {
      id: 'a',
      title: 'Un titre',
      text: 'Du thé.',
      language: 'fr',
      sentences: [{ start: 0, end: 7, tokens }],
    };
    const annotated = {
      ...document,
      title: 'Un\ntitre',
      text: 'Du\nthé.',
      entities: [],
      abbreviations: [],
    } as AnnotatedDocument;
    expect(await documentsOf(await written(annotationWriters.conllu([annotated])))).toEqual([document]);
  });
});

describe('sections', () => {
  const sentence = (text: string, section: string | null, tag: string, probability = 0.9) => ({
    start: 0,
    end: 1,
    text,
    section,
    tag,
    probability,
    source: 'model',
  });
  const papers = [
    {
      id: '"><img>',
      title: '<script>alert(1)</script>',
      text: 'Some text.',
      doi: '10.1/a"b#c',
      sentences: [
        sentence('We tried.', 'METHODS', 'O'),
        sentence('P<0.01 & more.', 'RESULTS', 'B-RS', 0.614),
        sentence('Good.', 'CONCLUSIONS', 'I-RS'),
      ],
    },
    { id: 'b', text: 'Some text.', sentences: [sentence('Before.', null, 'O'), sentence('Found.', null, 'B-RS')] },
    { id: 'c', title: 'Only a title', text: '', sentences: [] },
  ] as LabelledDocument[];

  it('make one row a paper, with its findings', async () => {
    expect(rowsOf(await written(sectionWriters.csv(papers)))).toMatchObject([
      {
        findings: 'P<0.01 & more. Good.',
        probability: '0.61',
        results: 'P<0.01 & more.',
        conclusions: 'Good.',
        methods: 'We tried.',
      },
      { findings: 'Found.', other: 'Before.' },
      { title: 'Only a title', findings: '' },
    ]);
  });

  it('make a page that highlights findings, shows text as text and loads nothing', async () => {
    const page = String(await written(sectionWriters.html(papers)));
    const body = page.slice(page.indexOf('<article'), page.indexOf('</main>'));
    expect([...body.matchAll(/<mark[^>]*>(.*?)<\/mark>/g)].map(([, text]) => text)).toEqual([
      'P&lt;0.01 &amp; more.',
      'Good.',
      'Found.',
    ]);
    expect(body).toContain('<h2>&lt;script&gt;alert(1)&lt;/script&gt;</h2>');
    expect(body).toContain('href="https://doi.org/10.1/a&quot;b%23c"');
    expect(page).not.toMatch(/<img|<link|src=|url\(|@import/);
  });
});

describe('terms', () => {
  const counts = { score: -1.5, frequency: 3, documentFrequency: 2 };
  const list: TermList = {
    measure: 'keyness',
    documents: 2,
    version: '1.2.3',
    options: { sections: ['RESULTS'] },
    terms: [
      {
        rank: 1,
        id: '0a',
        term: 'H&E "stain"',
        ...counts,
        language: 'en',
        variants: [
          { text: 'H&E "stain"', frequency: 1 },
          { text: 'H&E "Stain"', frequency: 1 },
          { text: 'HE', frequency: 1 },
        ],
        match: { status: 'known', id: 'D900001', label: 'Stain' },
      },
      {
        rank: 1,
        id: '0b',
        term: 'fièvre <jaune>',
        ...counts,
        language: 'fr',
        variants: [{ text: 'fièvre <jaune>', frequency: 3 }],
        match: { status: 'new' },
        relations: [{ type: 'parent', id: 'EX:1', label: 'fièvre' }],
      },
    ],
  };

  it('make JSON, even when there are none', async () => {
    for (const terms of [list.terms, []])
      expect(JSON.parse(String(await written(termWriters.json({ ...list, terms }))))).toEqual({ ...list, terms });
  });

  it.each(['csv', 'tsv'] as const)('make a %s table that records how it was made', async (format) => {
    expect(rowsOf(await written(termWriters[format](list)))).toMatchObject([
      {
        score: '-1.5',
        variants: 'H&E "stain"; H&E "Stain"; HE',
        matchId: 'D900001',
        about: 'bioterm: 1.2.3; sections: ["RESULTS"]; measure: keyness; documents: 2',
      },
      { term: 'fièvre <jaune>', status: 'new', parent: 'fièvre (EX:1)', about: '' },
    ]);
  });

  it('make the same workbook on another day', async () => {
    const workbook = await written(termWriters.xlsx(list));
    const [terms, about] = await readWorkbook(workbook);
    expect([terms.data[2].slice(0, 3), about.data[1]]).toEqual([
      [1, 'fièvre <jaune>', -1.5],
      ['bioterm', '1.2.3'],
    ]);
    vi.setSystemTime('2031-05-05');
    expect(await written(termWriters.xlsx(list))).toEqual(workbook);
  });

  it('make SKOS with language tags and mappings', async () => {
    const statements = new Parser()
      .parse(String(await written(termWriters.skos(list))))
      .map(({ predicate, object }) => `${predicate.value.split('#')[1]} ${object.id}`);
    expect(statements.filter((statement) => /Label|Match/.test(statement))).toEqual([
      'prefLabel "H&E "stain""@en',
      'altLabel "HE"@en',
      'exactMatch http://id.nlm.nih.gov/mesh/D900001',
      'prefLabel "fièvre <jaune>"@fr',
      'broadMatch http://purl.obolibrary.org/obo/EX_1',
    ]);
  });

  it('make well-formed TBX', async () => {
    const texts: string[] = [];
    const parser = new SaxesParser({ xmlns: true });
    parser.on('text', (text) => texts.push(text));
    parser.write(String(await written(termWriters.tbx(list)))).close();
    expect(texts.filter((text) => text.trim()).slice(1, 6)).toEqual([
      'H&E "stain"',
      'preferredTerm-admn-sts',
      'HE',
      'admittedTerm-admn-sts',
      'fièvre <jaune>',
    ]);
  });

  it('keep an emoji in XML, and replace what it forbids', async () => {
    const terms = [{ ...[...list.terms][0], term: 'a😀b\ud83dc\0d\uffffe' }];
    expect(String(await written(termWriters.tbx({ ...list, terms })))).toContain('>a😀b\ufffdc d e<');
  });

  it.each(['json', 'csv', 'tsv', 'xlsx', 'skos'] as const)('serve as a vocabulary from %s', async (format) => {
    const { labels } = await readVocabulary(upload(await written(termWriters[format](list))));
    expect(labels.filter(({ preferred }) => preferred)).toMatchObject([
      { text: 'H&E "stain"', language: 'en' },
      { text: 'fièvre <jaune>', language: 'fr' },
    ]);
    expect(labels).toContainEqual(expect.objectContaining({ text: 'HE', preferred: false }));
  });
});
