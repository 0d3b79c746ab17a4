import { tableWriters } from '@bioterm/formats';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { documentsOf, read, written } from './read.js';

const textsOf = async (...parameters: Parameters<typeof read>) =>
  (await documentsOf(...parameters)).map(({ text }) => text);

describe('tables', () => {
  it.each([
    ['commas', 'id,Title,Abstract\n1,A,"One, two."\n2,B,Three.\n'],
    ['a separator line', 'sep=;\nid;title;abstract\n1;A;One, two.\n2;B;Three.'],
    ['bars', 'ID | TITLE | ABSTRACT\n1 | A | One, two.\n2 | B | Three.\n'],
    ['a repeated header', 'id\ttext\n1\tOne, two.\nid\ttext\n2\tThree.\n'],
    ['a title that names a column', 'Title,My review\n\nid,Titre,Résumé\n1,A,"One, two."\n\n,,\n2,B,Three.\n'],
    ['a space after each comma', '"id", "text", "year"\n1, "One, two.", 2020\n2, Three., 2020\n'],
    ['a space after some commas', 'id, text, year\n1,"One, two.", 2020\n2, "Three.",2020\n'],
    ['short rows', 'Title,Abstract,Year,Notes\nA,"One, two."\nB,Three.'],
  ])('reads a table with %s', async (_, content) => {
    expect(await textsOf(content)).toEqual(['One, two.', 'Three.']);
  });

  it('keeps a space between a comma and a quote inside a cell', async () => {
    expect(await textsOf('id, text\n1, "Said, ""no"", twice, "\n2, "A,\nB, ""c"" d"\n')).toEqual([
      'Said, "no", twice,',
      'A,\nB, "c" d',
    ]);
  });

  it('takes a cell of spaces for an empty one', async () => {
    expect(
      await documentsOf('Title, Author Keywords, Index Keywords\nA, , pain; knee\n', { name: 'a.csv' }),
    ).toMatchObject([{ keywords: ['pain', 'knee'] }]);
  });

  it('reads one column, whose cells may hold commas', async () => {
    expect(await textsOf('Abstract\n"One, two."\nThree, four; five.\n', { name: 'a.csv' })).toEqual([
      'One, two.',
      'Three, four; five.',
    ]);
  });

  it("keeps a cell's paragraphs", async () => {
    expect(await textsOf('title,abstract\r\nA,"Results\r\n\r\nIt ""works""."\r\nB,C\r\n')).toEqual([
      'Results\nIt "works".',
      'C',
    ]);
  });

  it('takes quotes in a tab-separated file for text unless they enclose a cell', async () => {
    const content = 'TI\tAB\n"Open\tOne.\nB\t"Two" it is.\nC\tSay 5"\nD\t"Four ""x""."\n';
    expect(await textsOf(content)).toEqual(['One.', '"Two" it is.', 'Say 5"', 'Four "x".']);
  });

  it('lets a stray quote or comma cost one row only', async () => {
    const content = 'title,abstract,year\nA,"One, unclosed,2020\nB,Two.,2020\nC,"Three.",2020\nD,Four, unquoted,2020\n';
    expect(await read(content)).toMatchObject({
      documents: [{ text: 'Two.' }, { text: 'Three.' }],
      notices: [
        { kind: 'skipped', place: 'line 2' },
        { kind: 'skipped', place: 'line 5' },
      ],
    });
  });

  it.each([
    ['Ref,Body A,Body B\n1,x,y\n2,x,y\n', /--text-column.*"Ref", "Body A", "Body B"/],
    ['Title,Abstract,Résumé\nA,x,y\n', /"Abstract" \(column 2\) or "Résumé" \(column 3\). Choose with --text-column/],
  ])('lists the columns of %j, and takes the one that is named', async (content, message) => {
    const { documents, notices, error } = await read(content);
    expect(documents).toEqual([]);
    expect(error?.message ?? (notices[0] as { cause: string }).cause).toMatch(message);
    for (const text of ['3', content.split(/[,\n]/)[2].toUpperCase()])
      expect((await textsOf(content, { columns: { text } }))[0]).toBe('y');
    expect((await read(content, { columns: { text: 'Nothing' } })).error?.message).toMatch(/no column "Nothing"/);
  });

  it("reads the titles of PubMed's CSV, and says where the abstracts are", async () => {
    expect(await read('PMID,Title,Journal/Book,NIHMS ID\n1,A,Journal A,\n')).toMatchObject({
      documents: [{ title: 'A', text: '' }],
      counts: { withoutAbstract: 1 },
      notices: [{ kind: 'no-abstracts', advice: expect.stringContaining('Format: PubMed') }],
    });
  });

  it('reads numbers that a spreadsheet has formatted', async () => {
    expect(await documentsOf('text;year;pmid\nA;2 020;12.345.678\nB;2021.0;7.0\n')).toMatchObject([
      { year: 2020, pmid: '12345678' },
      { year: 2021, pmid: '7' },
    ]);
  });

  it('keeps the first row of a table without header', async () => {
    expect(await textsOf('1,It works.\n2,It fails.\n', { name: 'a.csv', columns: { text: '2' } })).toEqual([
      'It works.',
      'It fails.',
    ]);
  });

  it('parts any cells as they were joined', async () => {
    const cell = fc
      .array(fc.constantFrom('a', 'é b', ',', ';', '"', '|', 'c\nd'), { minLength: 1 })
      .map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(fc.array(cell, { minLength: 1 }), fc.constantFrom(...',;\t'), async (cells, separator) => {
        const rows = cells.map((text, i) => `${i}${separator}"${text.replaceAll('"', '""')}"${separator}2020\n`);
        expect(await textsOf(`${['id', 'text', 'year'].join(separator)}\n${rows.join('')}`)).toEqual(cells);
      }),
      { seed: 6 },
    );
  });
});

describe('workbooks', () => {
  const workbook = (rows: (string | number)[][]) =>
    written(
      tableWriters(() => ({
        name: 'Papers',
        columns: rows[0].map((name, i) => ({ name: String(name), value: (row: (string | number)[]) => row[i] })),
        items: rows.slice(1),
        about: [['made by', 'a test']],
      })).xlsx(undefined),
    );
  const rows = [['My review', '', ''], [], ['PMID', 'Résumé', 'Année'], [123, 'Un <b> & deux.', 2020]];

  it('finds the table under a title, and names a sheet that has none', async () => {
    expect(await read(await workbook(rows))).toMatchObject({
      documents: [{ pmid: '123', text: 'Un <b> & deux.', year: 2020 }],
      notices: [{ kind: 'unsupported', cause: expect.stringContaining('"About"') }],
    });
  });

  it('reads the sheet that is asked for', async () => {
    expect(await read(await workbook(rows), { sheet: 'papers' })).toMatchObject({
      documents: [{ pmid: '123' }],
      notices: [],
    });
    expect((await read(await workbook(rows), { sheet: 'x' })).error?.message).toMatch(
      /The sheets are "Papers", "About"/,
    );
  });

  const SHEET = 'xl/worksheets/sheet1.xml';
  const withRows = async (xml: string, more = {}) => {
    const parts = unzipSync(await workbook(rows));
    const sheet = strToU8(strFromU8(parts[SHEET]).replace('</sheetData>', `${xml}</sheetData>`));
    return Buffer.from(zipSync({ ...parts, [SHEET]: sheet, ...more }));
  };

  it.each([
    ['<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', /1048576 rows and 16384 columns/],
    ['<row r="1048576"><c r="XFD9"><v>1</v></c></row>', /1048576 rows and 16384 columns/],
    ['<row r="1048576"><c r="xfd1048576"><v>1</v></c></row>', /no sheet has the place "xfd1048576"/],
    ['<row r="900000000"/>', /no sheet has the place "900000000"/],
  ])('refuses a sheet with %s', async (stray, message) => {
    expect((await read(await withRows(stray))).error?.message).toMatch(message);
  });

  it('takes a far cell that has a style and no value', async () => {
    expect(await documentsOf(await withRows('<row r="9999"><c r="XFD9999" s="1"/></row>'))).toHaveLength(1);
  });

  it.each([
    ['less', 100, /too many bytes/],
    ['more', 2 ** 30, /limit of 400 MB/],
  ])('refuses a zip whose directory says that a part holds %s than it does', async (_, size, message) => {
    const bytes = await withRows(' '.repeat(100_000));
    // A directory entry has the size 22 bytes before the name (PKWARE's APPNOTE, 4.3.12).
    bytes.writeUInt32LE(size, bytes.lastIndexOf(SHEET) - 22);
    expect((await read(bytes)).error?.message).toMatch(message);
  });

  it('counts a stored string as often as cells show it', async () => {
    const strings = { 'xl/sharedStrings.xml': strToU8(`<sst><si><t>${'a'.repeat(2 ** 20)}</t></si></sst>`) };
    const cells = Array.from({ length: 401 }, (_, i) => `<row r="${i + 9}"><c r="B${i + 9}" t="s"><v>0</v></c></row>`);
    expect((await read(await withRows(cells.join(''), strings))).error?.message).toMatch(/cells .* limit of 400 MB/);
  });

  it('gives documents or a named error when it is cut or damaged', async () => {
    const bytes = await workbook(rows);
    expect((await read(bytes.subarray(0, -100))).error?.message).toMatch(/cut short/);
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
        const { documents, notices, error } = await read(bytes.with(at, byte));
        if (error) expect((error.cause as Error).cause).toMatchObject({ name: 'BiotermError' });
        else if (documents.length > 0) expect(documents).toMatchObject([{ text: 'Un <b> & deux.' }]);
        else expect(notices).not.toEqual([]);
      }),
      { seed: 6, numRuns: 150 },
    );
  });
});
