import { identitiesConflict, identityKeys } from '@bioterm/formats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { documentsOf, jsonLines, read } from './read.js';

const title = 'An invented trial of β-blockers in the very old with heart failure';
const text = 'We treated 40 patients. Mortality fell by 5 ± 2%.';
const long = 'A sentence that is repeated. '.repeat(12);

describe('identity', () => {
  it.each([
    ['a PMID', { pmid: '7', title: 'A', text: 'B' }, { pmid: '7', title: 'C', text: 'D' }],
    [
      'a DOI, however written, and a title',
      { doi: '10.1/AB', title: 'A title' },
      { doi: 'https://doi.org/10.1/ab', title: 'A Title.', text },
    ],
    [
      'a DOI and a translated title',
      { doi: '10.1/a', title: '[A title].' },
      { doi: '10.1/a', title: 'A title. [French]' },
    ],
    [
      'a DOI and a text',
      { doi: '10.1/a', title: 'A title', text: long },
      { doi: '10.1/a', title: 'Un titre', text: long },
    ],
    [
      'a title and text that differ as PubMed and Embase do',
      {
        pmid: '7',
        title: `${title}.`,
        sections: [
          { heading: 'METHODS', text: 'We treated 40 patients.' },
          { heading: 'RESULTS', text: 'Mortality fell by 5 ± 2%.' },
        ],
      },
      {
        id: 'L1',
        title: title.replace('β', 'Beta').toUpperCase(),
        text: 'Methods: We treated 40 patients. Main results: mortality fell by 5 +/- 2 %. © 2020 Publisher A. All rights reserved.',
      },
    ],
    ['a text under an opening notice', { title, text }, { title, text: `© 2020 Publisher A. ${text}` }],
    [
      'a text with a closing notice',
      { title, text },
      { title, text: `${text} Copyright © 2020 Publisher A, Inc. Published by B.` },
    ],
    ['a long title and a year, without text', { title, year: 2020 }, { title, year: 2020 }],
    ['a long text, without title', { id: 'a', text: long }, { id: 'b', text: long }],
    ['all they have', { id: 'a', text: 'Short.' }, { id: 'a', text: 'Short.' }],
  ])('merges records that share %s', async (_, a, b) => {
    expect((await read([jsonLines(a), jsonLines(b)])).counts).toMatchObject({ seen: 2, read: 1, merged: 1 });
  });

  it.each([
    ['a row number', { id: '1', title: 'A', text: 'B' }, { id: '1', title: 'C', text: 'D' }],
    ['a DOI, with unrelated titles', { doi: '10.1/a', title: 'One' }, { doi: '10.1/a', title: 'Two' }],
    ['a common title', { title: 'Editorial', text: 'One.' }, { title: 'Editorial', text: 'Two.' }],
    ['a common title and a year', { title: 'Editorial', year: 2020 }, { title: 'Editorial', year: 2020 }],
    ['all but a number', { title, text }, { title, text: text.replace('40', '50') }],
    [
      'the words before "published by"',
      { title, text: 'Data published by A.' },
      { title, text: 'Data published by B.' },
    ],
    [
      'all but the words before a colon',
      { title: 'Reply', text: 'Asthma: a reply.' },
      { title: 'Reply', text: 'Gout: a reply.' },
    ],
    ['all but the PMID', { pmid: '1', doi: '10.1/a', title, text }, { pmid: '2', doi: '10.1/a', title, text }],
    ['all but the DOI', { doi: '10.1/a', title, text }, { doi: '10.1/b', title, text }],
    ['a few words, without title', { id: 'a', text: 'Short.' }, { id: 'b', text: 'Short.' }],
  ])('keeps apart records that share %s', async (_, a, b) => {
    expect((await read([jsonLines(a), jsonLines(b)])).counts).toMatchObject({ read: 2, merged: 0 });
  });

  it('keeps the fuller record, completes it, and tells what was merged', async () => {
    const thin = { id: '7', pmid: '7', doi: '10.1/a', title, year: 2020, meshHeadings: ['Aged'] };
    expect(await read([jsonLines(thin), jsonLines({ id: 'L1', doi: '10.1/a', title, text })])).toMatchObject({
      documents: [{ ...thin, text }],
      notices: expect.arrayContaining([
        {
          kind: 'merged',
          id: '7',
          title,
          file: 'export1',
          place: 'line 1',
          evidence: 'doi-title',
          into: { id: '7', file: 'export2', place: 'line 1' },
        },
      ]),
    });
  });

  it('takes a copyright line for no gain, and a further sentence for one', async () => {
    const structured = { pmid: '7', title, sections: [{ heading: 'AIM', text }] };
    for (const [other, kept] of [
      [`${text} © Publisher A.`, text],
      [`${text} More.`, `${text} More.`],
    ])
      expect(await documentsOf(jsonLines({ pmid: '7', title, text: other }, structured))).toMatchObject([
        { text: kept },
      ]);
  });

  it('keeps every record on request', async () => {
    expect(
      await documentsOf(jsonLines({ pmid: '7', text }, { pmid: '7', text }), { keepDuplicates: true }),
    ).toHaveLength(2);
  });

  it('gives the same papers in any order, and leaves no two that are one', async () => {
    const record = fc.record(
      {
        text: fc.constantFrom('', 'One.', 'one', 'Two.', long),
        title: fc.constantFrom('Editorial', title, title.toUpperCase()),
        id: fc.constantFrom('1', '2'),
        pmid: fc.constantFrom('1', '2', '3'),
        doi: fc.constantFrom('10.1/a', '10.1/b'),
        year: fc.constantFrom(2020, 2021),
      },
      { requiredKeys: ['text'] },
    );
    const sorted = async (records: object[]) =>
      (await documentsOf(jsonLines(...records))).map((paper) => JSON.stringify(paper)).sort();
    const orders = fc
      .array(record, { maxLength: 9 })
      .chain((records) => fc.tuple(fc.constant(records), fc.shuffledSubarray(records, { minLength: records.length })));
    await fc.assert(
      fc.asyncProperty(orders, async ([records, shuffled]) => {
        const papers = await sorted(records);
        expect(await sorted(shuffled)).toEqual(papers);
        const pmids = papers.map((paper) => JSON.parse(paper).pmid).filter(Boolean);
        expect(pmids.sort()).toEqual(
          [...new Set(records.filter((r) => r.pmid && (r.title || r.text)).map((r) => r.pmid))].sort(),
        );
      }),
      { seed: 6, numRuns: 500 },
    );
  });

  it('is open to a store as keys', () => {
    const [a, b] = [
      { id: 'a', pmid: '1', title, text },
      { id: 'b', pmid: '2', title: title.toUpperCase(), text },
    ];
    expect(identityKeys(a).filter((key) => identityKeys(b).includes(key))).toEqual([
      expect.stringMatching(/^title-text:/),
    ]);
    expect([identitiesConflict(a, b), identitiesConflict(a, {})]).toEqual([true, false]);
  });

  it('merges across an input too large to wait in memory', async () => {
    const filler = 'é '.repeat(10_000);
    const records = Array.from({ length: 2400 }, (_, i) => ({
      doi: `10.1/${i % 2000}`,
      title: `Paper ${i % 2000}`,
      text: filler + i,
    }));
    const { documents, counts } = await read(jsonLines(...records));
    expect(counts).toMatchObject({ seen: 2400, read: 2000, merged: 400 });
    expect(documents.map((paper) => Number(paper.text.slice(filler.length)))).toEqual(
      Array.from({ length: 2000 }, (_, i) => (i < 400 ? i + 2000 : i)),
    );
  });

  it('gives every text back unchanged from such an input', async () => {
    const texts = ['', 'one\ntwo\n', '\uFEFFmarked', 'half a pair \ud83d', '"😀" \\ \0', '€'.repeat(1_000_000)];
    const records = Array.from({ length: 20 * texts.length }, (_, i) => ({
      id: `${i}`,
      title: `Paper\n${i}`,
      text: texts[i % texts.length],
    }));
    expect(await documentsOf(jsonLines(...records))).toEqual(records);
  });
});
