import type { Document, Span } from '@bioterm/core';
import { describe, expect, it } from 'vitest';
import { documentsOf, jsonLines, read, SAVINGS } from './read.js';

const slices = ({ text }: Document, spans?: Span[]) => spans?.map(({ start, end }) => text.slice(start, end));

describe('JSON Lines', () => {
  it('leaves supplied text as it is', async () => {
    const text = '  <i>One</i>\r\n&amp;  __proto__ 😀 ';
    expect(await documentsOf(jsonLines({ ID: 1, Abstract: text, Year: '2020', extra: {} }))).toEqual([
      { id: '1', text, year: 2020 },
    ]);
  });

  it('joins sections or sentences by one space', async () => {
    const [a, b] = await documentsOf(
      jsonLines(
        {
          id: 'a',
          sections: [
            { heading: 'Aim', label: 'OBJECTIVE', text: 'One.' },
            { text: 'Two. ', trailer: true },
          ],
        },
        { id: 'b', sentences: [{ text: 'One', label: 'RESULTS' }, { text: '' }, 'One'] },
      ),
    );
    expect(a).toEqual({
      id: 'a',
      text: 'One. Two. ',
      sections: [
        { heading: 'Aim', label: 'OBJECTIVE', start: 0, end: 4 },
        { trailer: true, start: 5, end: 10 },
      ],
    });
    expect(b).toEqual({
      id: 'b',
      text: 'One  One',
      sentences: [
        { start: 0, end: 3, label: 'RESULTS' },
        { start: 4, end: 4 },
        { start: 5, end: 8 },
      ],
    });
  });

  it("takes no model's answer for a label", async () => {
    const sentences = [{ start: 0, end: 4, text: 'One.', section: 'RESULTS', tag: 'B-RS' }];
    expect((await documentsOf(jsonLines({ id: 'a', text: 'One.', sentences })))[0].sentences).toEqual([
      { start: 0, end: 4 },
    ]);
  });

  it('gives a record without id the same one wherever it stands', async () => {
    const [[a], [, b]] = [
      await documentsOf(jsonLines({ text: 'One.' })),
      await documentsOf(jsonLines({ text: 'Two.' }, { text: 'One.' })),
    ];
    expect(a.id).toBe(b.id);
  });

  it.each([
    ['{"text": "One', /not valid JSON/],
    ['42', /not a JSON object/],
    ['{"text": ["One"]}', /"text" is not a string/],
    ['{"body": "One"}', /neither title nor text/],
    ['{"text": "One", "sentences": [{"start": 0, "end": 9}]}', /outside the text/],
    ['{"text": "One", "sections": [{"text": "Two"}]}', /not part of "text"/],
    [`${'['.repeat(1e5)}${']'.repeat(1e5)}`, /not a JSON object/],
  ])('names broken line %#, first or not, and reads the rest', async (line, cause) => {
    const good = jsonLines({ id: 'a', text: 'A' });
    expect(await read(`${good}${line}\n`)).toMatchObject({
      documents: [{ id: 'a' }],
      notices: [{ kind: 'skipped', place: expect.stringMatching(/^line 2/), cause: expect.stringMatching(cause) }],
      error: undefined,
    });
    if (line.length < 100) expect((await read(`${line}\n${good}`)).counts).toMatchObject({ read: 1, skipped: 1 });
  });
});

describe('JSON', () => {
  it.each([
    '{\n "text": "One."\n}',
    '["One."]',
    '[{"text": "One."}]',
    '{"documents": [\n{"id":"a","text":"One."}\n]}',
    '[\n{"id":"a","text":"One."}\n]',
    '{"id": "a",\n "text": "One."}',
  ])('reads %j', async (content) => {
    expect(await read(content)).toMatchObject({ documents: [{ text: 'One.' }], notices: [] });
  });

  it('takes any depth of nesting', async () => {
    const deep = `${'{"documents":['.repeat(1e5)}${']}'.repeat(1e5)}`;
    expect(await read(`[{"text": "One.", "issued": ${deep}}, ${deep}]`)).toMatchObject({
      counts: { read: 1, skipped: 1 },
      error: undefined,
    });
  });

  it("reads Zotero's CSL JSON", async () => {
    const record = {
      id: 'a',
      title: 'A',
      abstract: 'B',
      DOI: '10.1/A',
      'container-title': 'Journal A',
      issued: { 'date-parts': [[2020, 1]] },
    };
    expect(await documentsOf(JSON.stringify([record]))).toEqual([
      { id: 'a', title: 'A', text: 'B', year: 2020, doi: '10.1/a', journal: 'Journal A' },
    ]);
  });
});

describe('CoNLL-U', () => {
  const rows = (...lines: string[]) =>
    lines.map((line) => `${line.startsWith('#') ? line : line.replaceAll(' ', '\t')}\n`).join('');
  const content = rows(
    '# newdoc id = d1',
    '# text = Effet du thé.',
    '1 Effet effet NOUN NC Number=Sing 0 root _ _',
    '2-3 du _ _ _ _ _ _ _ _',
    '2 de de ADP P _ 4 case _ _',
    '3 le le DET D _ 4 det _ _',
    '3.1 vide _ X _ _ _ _ _ _',
    '4 thé thé NOUN NC _ 1 nmod _ _',
    '5 . . PUNCT _ _ 1 punct _ _',
    '',
    '1 Oui _ _ _ _ _ _ _ SpaceAfter=No',
    '2 ! _ _ _ _ _ _ _ _',
    '',
    '# newdoc',
    '1 Fin fin NOUN _ _ _ _ _ _',
  );

  it.each(Object.entries(SAVINGS))('keeps tokens, tags and contractions when saved with %s', async (_, save) => {
    const [first, second] = await documentsOf(save(content));
    expect([first.id, first.text, second.text]).toEqual(['d1', 'Effet du thé. Oui!', 'Fin']);
    expect(first.sentences!.map(({ tokens }) => slices(first, tokens))).toEqual([
      ['Effet', 'du', 'thé', '.'],
      ['Oui', '!'],
    ]);
    expect(first.sentences![0].tokens!.slice(0, 2)).toMatchObject([
      { tag: 'NOUN', lemma: 'effet', treebankTag: 'NC', morphology: 'Number=Sing' },
      {
        tag: 'ADP',
        parts: [
          { form: 'de', tag: 'ADP' },
          { form: 'le', tag: 'DET' },
        ],
      },
    ]);
  });

  it('names a broken sentence, and a cut', async () => {
    expect(await read(content.replace('PUNCT', 'PONCT'))).toMatchObject({
      documents: [{ text: 'Oui!' }, { text: 'Fin' }],
      notices: [{ cause: expect.stringContaining('line 9 has "PONCT"') }],
    });
    expect(await read(content.slice(0, -6))).toMatchObject({
      documents: [{ id: 'd1' }],
      error: { message: expect.stringContaining('cut short') },
    });
  });
});

describe('BIO', () => {
  it.each([
    'IL\tB-Gene\n6\tI-Gene\nTNF\tB-Gene\nrose\tO\n\nGout\tB-Disease\n',
    '-DOCSTART- -X- O O\n\nIL NN I-Gene\n6 CD I-Gene\nTNF NN B-Gene\nrose VB O\n\n\nGout NN I-Disease',
    'IL\tB-Gene\r\n6\tE-Gene\r\nTNF\tS-Gene\r\nrose\to\r\n\r\nGout\tu-Disease\r\n',
  ])('reads %j', async (content) => {
    const [document] = await documentsOf(content);
    expect(slices(document, document.sentences)).toEqual(['IL 6 TNF rose', 'Gout']);
    expect(slices(document, document.entities)).toEqual(['IL 6', 'TNF', 'Gout']);
    expect(document.entities!.map(({ type }) => type)).toEqual(['Gene', 'Gene', 'Disease']);
  });
});

describe('plain text', () => {
  it.each([
    'Abstract\nPain fell (P<0.01), as hoped, in those aged >65.\n',
    'Title, abstract, and keywords were searched.\nWe found 3, 4, or 5 papers.\nAll were good.\n',
    'In 2019, we began.\nIn 2020, we went on.\nIn 2021, we stopped.\n',
    'Pain fell in adults, and\nsleep improved, while the\nmood of all, sadly\n',
    'We recorded the title, abstract, year, journal, and DOI of each paper.',
    'We searched each\ntitle, abstract, keywords, and\njournal for our words, and\nfound many.\n',
    'a,b,'.repeat(900),
    '[1] A reference.\n{A brace}\n',
    '<5 mg was given.',
    'We gave vitamin B\nand then vitamin E\n',
    'Results\n\nIt works, see the study.\nPMID: 123\n',
  ])('takes %j for one document', async (text) => {
    expect(await read(text, { name: 'folder/note.txt' })).toMatchObject({
      documents: [{ id: 'note.txt', text }],
      notices: [],
    });
  });

  it('takes the format that it is told', async () => {
    expect(await documentsOf('{"text": "A"}', { from: 'text' })).toMatchObject([{ text: '{"text": "A"}' }]);
    expect((await read('A', { from: 'txt' })).error).toMatchObject({
      code: 'USAGE',
      message: expect.stringContaining('Did you mean "text"?'),
    });
  });

  it.each([
    ['%PDF-1.7\nWords', /a PDF/],
    ['PK\x03\x04\0\0word/document.xml', /Word/],
    ['PK\x03\x04\0\0a.ris', /zip archive/],
    ['{\\rtf1 Words}', /RTF/],
    ['<!DOCTYPE html><html>Sign in</html>', /web page/],
    ['<feed><entry/></feed>', /XML \(<feed>\)/],
    ['\x89PNG\r\n\x1a\n\0\0', /not a text file/],
    [' \n', /empty/],
  ])('names %j and does not read it', async (content, cause) => {
    expect(await read(content)).toMatchObject({
      documents: [],
      notices: [{ kind: 'unsupported', cause: expect.stringMatching(cause) }],
    });
  });
});
