// The steps of docs/review-search.md, on invented papers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { bioterm, scratch } from './bioterm.js';

const SPELLINGS = [
  'We studied Guillain-Barré syndrome (GBS) in adults. Weakness was the first sign of GBS.',
  'We followed children with Guillain-Barré syndrome. Recovery was slow in the hospital.',
];
const OTHERS = ['asthma', 'migraine', 'heart failure', 'knee pain', 'diabetes'];

const papers = Array.from({ length: 3000 }, (_, i) => ({
  pmid: 100_000 + i,
  title: `Cohort ${i}`,
  text:
    i < 40
      ? SPELLINGS[i % 2]
      : i < 2990
        ? `We studied ${OTHERS[i % 5]} in adults. Recovery was slow in the hospital.`
        : '',
}));

const pubmed = (some: typeof papers) =>
  some
    .map(({ pmid, title, text }) => `PMID- ${pmid}\nTI  - ${title}.\nAB  - ${text}\nLID - 10.5555/${pmid} [doi]\n`)
    .join('\n');

/** In Windows-1252, with its own letter case and a copyright line. */
const embase = (some: typeof papers) =>
  Buffer.from(
    some
      .map(
        ({ pmid, title, text }) =>
          `TY  - JOUR\r\nT1  - ${title.toUpperCase()}\r\nDO  - 10.5555/${pmid}\r\nN2  - ${text && `${text} © Publisher A.`}\r\nER  - \r\n`,
      )
      .join('\r\n'),
    'latin1',
  );

it("finds the terms for a review's search", { timeout: 120_000 }, async () => {
  const cwd = scratch({
    'relevant.nbib': pubmed(papers.slice(0, 40)),
    'scoping/pubmed-set.txt': pubmed(papers.slice(0, 2000)),
    'scoping/embase/records.ris': embase(papers.slice(1500).concat(papers.slice(0, 20))),
    'scoping/protocol.pdf': '%PDF-1.7',
  });
  const run = (...args: string[]) => {
    const result = bioterm(args, { cwd });
    expect(result.status, result.stderr).toBe(0);
    return result;
  };

  const { stderr } = run('convert', 'scoping', '-o', 'papers.xlsx', '--duplicates-log', 'duplicates.xlsx');
  expect(stderr).toContain('protocol.pdf: not read');
  expect(stderr).toContain(
    '3,520 records in 2 files: 3,000 read (10 without abstract), 520 duplicates merged, 0 skipped, 0 deleted.',
  );
  expect((await readWorkbook(join(cwd, 'duplicates.xlsx')))[0].data).toHaveLength(1 + 520);

  const contrast = ['relevant.nbib', '--against', 'scoping'];
  run('terms', ...contrast, '-o', 'terms.xlsx');
  const workbook = readFileSync(join(cwd, 'terms.xlsx'));
  const [
    {
      data: [header, top],
    },
    about,
  ] = await readWorkbook(workbook);
  expect(Object.fromEntries(header.map((name, i) => [name, top[i]]))).toMatchObject({
    term: 'Guillain-Barré syndrome',
    documentFrequency: 40,
    againstDocumentFrequency: 0,
    variants: expect.stringMatching(/\bGBS\b/),
  });
  expect(Object.fromEntries(about.data)).toMatchObject({
    bioterm: run('--version').stdout.trim(),
    measure: 'keyness',
    againstInput: 'scoping',
  });

  expect(run('explain', 'in adults', ...contrast).stdout).toMatch(/not in the list.*no term pattern/s);

  run('terms', ...contrast, '-o', 'terms.xlsx');
  expect(readFileSync(join(cwd, 'terms.xlsx')).equals(workbook)).toBe(true);
});
