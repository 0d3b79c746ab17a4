import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { pubmedArticle, pubmedSet } from './exports.js';
import { documentsOf, read } from './read.js';

const withAbstract = (pmid: number, abstract: string, citation = '') =>
  pubmedArticle(
    pmid,
    `<ArticleTitle>Title ${pmid}</ArticleTitle><Abstract><AbstractText>${abstract}</AbstractText></Abstract>`,
    citation,
  );
const one = async (article: string, citation = '', options = {}) =>
  (await documentsOf(pubmedSet(pubmedArticle(1, article, citation)), options))[0];
const deletion = (pmid: number) => `<DeleteCitation><PMID Version="1">${pmid}</PMID></DeleteCitation>`;

describe('PubMed XML', () => {
  it.each([
    ['Loss of <i>TP53</i> raised risk.', 'Loss of TP53 raised risk.'],
    ['Ca<sup>2+</sup> influx in 10<sup>5</sup> cells', 'Ca2+ influx in 10^5 cells'],
    ['10<sup><i>-3</i></sup> M of H<sub>2</sub>O on the 2<sup>nd</sup> day', '10^-3 M of H2O on the 2nd day'],
    ['Pain fell (P&lt;0.01) in those aged &gt;65.', 'Pain fell (P<0.01) in those aged >65.'],
    ['If a&lt;b and c&gt;d, then &lt;p&gt; holds.', 'If a<b and c>d, then <p> holds.'],
    ['Twice &lt;i&gt;escaped&lt;/i&gt; &amp;amp; <![CDATA[x < y]]>&nbsp;&#x3b1;', 'Twice escaped & x < y\u00A0α'],
    [
      'A <mml:math>\n <mml:msup><mml:mn>2</mml:mn>\n<mml:mn>8</mml:mn></mml:msup><mml:mo>=</mml:mo><mml:mfrac><mml:mn>512</mml:mn><mml:mn>2</mml:mn></mml:mfrac></mml:math> law',
      'A 2^8=512/2 law',
    ],
    ['One\n      line.', 'One line.'],
    ['[No abstract available]', ''],
  ])('reads %j as %j', async (markup, text) => {
    expect(await documentsOf(pubmedSet(withAbstract(1, markup)))).toMatchObject([{ text }]);
  });

  it('keeps headings and their categories outside the text', async () => {
    const abstract = `<Abstract><AbstractText Label="AIM" NlmCategory="OBJECTIVE">To test.</AbstractText>
      <AbstractText Label="EMPTY"/><AbstractText Label="FINDINGS" NlmCategory="UNASSIGNED">It works.</AbstractText></Abstract>`;
    expect(await one(abstract)).toEqual({
      id: '1',
      pmid: '1',
      text: 'To test. It works.',
      sections: [
        { heading: 'AIM', category: 'OBJECTIVE', start: 0, end: 8 },
        { heading: 'FINDINGS', start: 9, end: 18 },
      ],
    });
  });

  it('keeps what the record says of the paper', async () => {
    const article = `<Journal><JournalIssue><PubDate><MedlineDate>2019 Nov-Dec</MedlineDate></PubDate></JournalIssue><Title>Journal A</Title></Journal>
      <ArticleTitle>[Not Available].</ArticleTitle><Language>fre</Language><VernacularTitle>Un titre.</VernacularTitle>`;
    const citation = `<MeshHeadingList><MeshHeading><DescriptorName>Asthma</DescriptorName><QualifierName>therapy</QualifierName></MeshHeading></MeshHeadingList>
      <KeywordList><Keyword><i>E. coli</i></Keyword></KeywordList>`;
    expect(await one(article, citation)).toEqual({
      id: '1',
      pmid: '1',
      title: 'Un titre.',
      text: '',
      year: 2019,
      publicationLanguage: 'fr',
      journal: 'Journal A',
      keywords: ['E. coli'],
      meshHeadings: ['Asthma'],
    });
  });

  it('reads a book', async () => {
    const book = `<PubmedBookArticle><BookDocument><PMID>5</PMID><Book><BookTitle>Book A</BookTitle><PubDate><Year>2002</Year></PubDate></Book>
      <Abstract><AbstractText>A chapter.</AbstractText></Abstract></BookDocument></PubmedBookArticle>`;
    expect(await documentsOf(pubmedSet(book))).toMatchObject([
      { id: '5', title: 'Book A', year: 2002, text: 'A chapter.' },
    ]);
  });

  it('keeps an abstract in another language apart, and takes it on request', async () => {
    const article = '<Abstract><AbstractText Label="AIM">To test.</AbstractText></Abstract>';
    const other = '<OtherAbstract Language="fre"><AbstractText Label="BUT">Tester.</AbstractText></OtherAbstract>';
    expect(await one(article, other)).toMatchObject({
      text: 'To test.',
      otherAbstracts: [{ language: 'fr', text: 'BUT: Tester.' }],
    });
    expect(await one(article, other, { abstractLanguage: 'fr' })).toEqual({
      id: '1',
      pmid: '1',
      text: 'BUT: Tester.',
      language: 'fr',
      otherAbstracts: [{ text: 'To test.' }],
    });
  });

  it('applies a deletion to what came before it', async () => {
    const [added, deleted] = [pubmedSet(withAbstract(7, 'Seven.') + withAbstract(8, 'Eight.')), pubmedSet(deletion(7))];
    expect(await read([added, deleted])).toMatchObject({
      documents: [{ id: '8' }],
      counts: { seen: 2, read: 1, deleted: 1 },
      notices: [{ kind: 'deletion', file: 'export2', pmid: '7' }],
    });
    expect(await read([added, deleted, pubmedSet(withAbstract(7, 'Back.'))])).toMatchObject({
      documents: [{ id: '8' }, { text: 'Back.' }],
      counts: { seen: 3, deleted: 1, merged: 0 },
    });
  });

  it('prefers a revised record to a longer one, in either order', async () => {
    const revision = (year: number, text: string) =>
      pubmedSet(withAbstract(7, text, `<DateRevised><Year>${year}</Year><Month>01</Month><Day>01</Day></DateRevised>`));
    const files = [revision(2020, 'The dose was 500 mg.'), revision(2021, 'The dose was 5 mg.')];
    for (const order of [files, files.toReversed()])
      expect(await documentsOf(order)).toMatchObject([{ text: 'The dose was 5 mg.' }]);
  });

  it.each([
    ['a stray ampersand', withAbstract(2, 'A & B'), /not well-formed/],
    ['an unclosed element', withAbstract(2, 'A <i>B'), /not well-formed/],
    ['no closing tag', withAbstract(2, 'A').replace('</PubmedArticle>', ''), /not well-formed/],
    ['deep nesting', withAbstract(2, '<i>'.repeat(1e5) + '</i>'.repeat(1e5)), /limit of 200/],
    ['too much text', withAbstract(2, 'a'.repeat(5 * 2 ** 20 + 1)), /limit of 5 MB/],
  ])('names a record with %s, and reads the rest', async (_, record, cause) => {
    expect(await read(pubmedSet(withAbstract(1, 'One.') + record + withAbstract(3, 'Three.')))).toMatchObject({
      documents: [{ id: '1' }, { id: '3' }],
      notices: [
        {
          kind: 'skipped',
          file: 'export1',
          place: expect.stringMatching(/^record 2/),
          cause: expect.stringMatching(cause),
        },
      ],
      error: undefined,
    });
  });

  it('neither fetches nor expands the entities that a file declares', async () => {
    const declarations = '<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;"><!ENTITY c SYSTEM "secret.txt">';
    const records = withAbstract(1, '&b;') + withAbstract(2, '&c;') + withAbstract(3, 'Three.');
    const { documents, counts } = await read(
      `<!DOCTYPE PubmedArticleSet [${declarations}]><PubmedArticleSet>${records}</PubmedArticleSet>`,
    );
    expect({ documents, counts }).toMatchObject({ documents: [{ id: '3' }], counts: { skipped: 2 } });
  });

  it('reads downloads that were joined, and not what is commented out', async () => {
    const joined =
      pubmedSet(withAbstract(1, 'One.')) + pubmedSet(`<!-- ${withAbstract(2, 'Two.')} -->${withAbstract(3, 'Three.')}`);
    expect(await documentsOf(joined)).toMatchObject([{ id: '1' }, { id: '3' }]);
  });

  it('refuses a record that gzip blows up past the limit', async () => {
    const endless = Buffer.concat([
      gzipSync('<PubmedArticleSet><PubmedArticle>'),
      ...Array(500).fill(gzipSync('a'.repeat(1e7))),
    ]);
    expect((await read(endless)).error).toMatchObject({
      code: 'LIMIT',
      message: expect.stringMatching(/record 1 is larger than .* 64 MB/),
    });
  });
});

describe('MEDLINE', () => {
  it('joins wrapped lines, and drops stars and qualifiers', async () => {
    const record =
      'PMID- 1\nAB  - We measured\n      CRP - a marker.\nMH  - *Asthma/*therapy\nOT  - *airways\nOAB - Publisher: Un mot.\nOABL- fre\n';
    expect(await documentsOf(record)).toEqual([
      {
        id: '1',
        pmid: '1',
        text: 'We measured CRP - a marker.',
        keywords: ['airways'],
        meshHeadings: ['Asthma'],
        otherAbstracts: [{ language: 'fr', text: 'Un mot.' }],
      },
    ]);
  });
});

describe("PubMed's abstract text", () => {
  const record = (...paragraphs: string[]) => `${paragraphs.join('\n\n')}\n\nPMID: 12\n`;
  const citation = '1. Journal A. 2020;1:1.';

  it.each([
    ['no authors', record(citation, 'A title.', '[No authors listed]', 'It works well.')],
    ['no line for authors', record(citation, 'A title.', 'It works well.')],
    [
      'a group of authors',
      record(citation, 'A title.', 'Working Group on Matter A.', 'Collaborators: Author A.', 'It works well.'),
    ],
    [
      'a language',
      record(citation, 'A title.', '[Article in French]', 'Author A.', 'It works well.', 'Publisher: Ça marche.'),
    ],
    ['no number', record('Journal A. 2020;1:1.', 'A title.', 'van der Author AB Jr, Author C.', 'It works well.')],
    [
      'a retraction',
      record(
        '1. RETRACTED ARTICLE',
        'Journal A. 2020;1:1.',
        'A title.',
        'Author A.',
        'Retraction in\n    Journal A. 2021.',
        'It works well.',
      ),
    ],
    [
      'a book',
      record(
        '1. A title.',
        'Author A(1).',
        'In: Book A [Internet]. Town A: Publisher A; 2020 Jan.',
        'It works well.',
        '© Publisher A.',
      ),
    ],
  ])('finds the title and the abstract of a record with %s', async (_, content) => {
    expect(await documentsOf(content)).toMatchObject([
      { id: '12', title: 'A title.', text: 'It works well.', year: 2020 },
    ]);
  });

  it('keeps paragraphs that only resemble the apparatus', async () => {
    const paragraphs = [
      'BACKGROUND: Vitamin D, Hepatitis B and more matter here.',
      'Studies of copyright law were left out.',
      '2. We then looked again.',
    ];
    expect(await documentsOf(record(citation, 'A title.', ...paragraphs))).toMatchObject([
      { text: paragraphs.join(' ') },
    ]);
  });
});
