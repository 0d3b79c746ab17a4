import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { BIN, bioterm, scratch } from './bioterm.js';

const ris = (title: string, text: string) => `TY  - JOUR\nTI  - ${title}\nAB  - ${text}\nER  - \n`;
const pubmed = (records: string) => `<PubmedArticleSet>${records}</PubmedArticleSet>`;
const article = (pmid: number) =>
  `<PubmedArticle><MedlineCitation><PMID>${pmid}</PMID><Article><ArticleTitle>Paper ${pmid}</ArticleTitle><Abstract><AbstractText>It works.</AbstractText></Abstract></Article></MedlineCitation></PubmedArticle>`;
const records = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('convert', () => {
  it('shows the language, and an inline heading before its section', () => {
    const text = 'OBJECTIF : Nous avons suivi les enfants. RÉSULTATS : La toux a diminué.';
    const [{ language, sections, ...document }] = records(
      bioterm(['convert', '-'], { input: ris('La toux', text) }).stdout,
    );
    expect([language, document.text]).toEqual(['fr', text]);
    expect(sections.map(({ heading, start, end }) => [heading, text.slice(start, end)])).toEqual([
      ['OBJECTIF', 'Nous avons suivi les enfants.'],
      ['RÉSULTATS', 'La toux a diminué.'],
    ]);
  });

  it('accounts for every record and file of a folder', () => {
    const cwd = scratch({
      'in/update9.xml.gz': gzipSync(pubmed(article(1) + article(2))),
      'in/update10.xml': pubmed('<DeleteCitation><PMID>2</PMID></DeleteCitation>'),
      'in/more/embase.txt': ris('PAPER 1', 'It works. © Publisher A.') + ris('', '') + ris('Only a title', ''),
      'in/paper.pdf': '%PDF-1.4',
      'in/.hidden': 'Not to be read.',
    });
    symlinkSync('..', join(cwd, 'in/more/loop'));
    const { status, stdout, stderr } = bioterm(['convert', 'in', '--duplicates-log', 'log.tsv'], { cwd });
    expect(status).toBe(0);
    expect(records(stdout)).toMatchObject([{ id: '1' }, { title: 'Only a title', text: '' }]);
    expect(stderr.trim().split('\n')).toEqual([
      'bioterm: in/more/embase.txt, record 2: skipped: it has neither title nor text.',
      expect.stringMatching(/^bioterm: in\/paper.pdf: not read: this is a PDF/),
      '5 records in 2 files: 2 read (1 without abstract), 1 duplicate merged, 1 skipped, 1 deleted.',
    ]);
    expect(readFileSync(join(cwd, 'log.tsv'), 'utf8').split('\n')[1]).toEqual(
      expect.stringMatching(
        /^\w+\tPAPER 1\tin.more.embase.txt\trecord 1\tsame title and abstract\t1\tin.update9.xml.gz\trecord 1$/,
      ),
    );
  });

  it.skipIf(process.platform === 'win32')('reads pipes', () => {
    const command = `"${process.execPath}" "${BIN}" convert <(cat a.gz) - < b.ris`;
    const cwd = scratch({ 'a.gz': gzipSync(pubmed(article(1))), 'b.ris': ris('B', 'Text.') });
    expect(records(spawnSync('bash', ['-c', command], { cwd, encoding: 'utf8' }).stdout)).toMatchObject([
      { id: '1' },
      { title: 'B' },
    ]);
  });

  it('prints what precedes a cut and exits 1, but writes no file', () => {
    const cwd = scratch({ 'cut.xml': pubmed(article(1) + article(2)).slice(0, -60), 'b.ris': ris('B', 'Text.') });
    const { status, stdout, stderr } = bioterm(['convert', 'cut.xml', 'b.ris', '-q'], { cwd });
    expect([status, records(stdout).length]).toEqual([1, 2]);
    expect(stderr).toBe(
      'bioterm: cut.xml: the file is cut short (it ends inside record 2). Export or download it again.\n',
    );
    expect(bioterm(['convert', 'cut.xml', '-o', 'out.csv'], { cwd }).status).toBe(1);
    expect(existsSync(join(cwd, 'out.csv'))).toBe(false);
  });

  it.each([
    [['missing.ris'], 1, /missing.ris: no such file/],
    [['a.pdf'], 1, /a.pdf: not read: this is a PDF/],
    [['empty.txt'], 1, /empty.txt: not read: it is empty/],
    [['own.csv'], 1, /--text-column.*"Ref", "Words"/],
    [['a.ris', '--from', 'riss'], 2, /Did you mean "ris"/],
    [['a.ris', '--format', 'csv', '-o', './a.ris'], 2, /one of the inputs/],
    [['.', '--format', 'csv', '-o', 'a.ris'], 2, /one of the inputs/],
  ])('answers %j with one line', (args, status, message) => {
    const cwd = scratch({
      'a.ris': ris('A', 'B'),
      'a.pdf': '%PDF-1.4',
      'empty.txt': '',
      'own.csv': 'Ref,Words\n1,Some.\n',
    });
    const run = bioterm(['convert', ...args], { cwd });
    expect(run).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^bioterm: .*\n$/) });
    expect(run.stderr).toMatch(message);
    expect(readFileSync(join(cwd, 'a.ris'), 'utf8')).toBe(ris('A', 'B'));
  });

  it('takes the columns that are named', () => {
    const { stdout } = bioterm(['convert', '-', '--text-column', 'words', '--id-column', '1'], {
      input: 'Ref,Words\nr1,Some.\n',
    });
    expect(records(stdout)).toMatchObject([{ id: 'r1', text: 'Some.' }]);
  });
});
