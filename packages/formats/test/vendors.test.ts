import { describe, expect, it } from 'vitest';
import { documentsOf, read } from './read.js';

const ris = (...lines: string[]) => ['TY  - JOUR', ...lines, 'ER  - ', ''].join('\n');

describe('RIS', () => {
  it.each([
    [['AB  - One.', 'AB  - Two.', 'N2  - One.'], 'One. Two.'],
    [['AB  - We measured', '      CRP - a marker.'], 'We measured CRP - a marker.'],
    [['AB  - One.', '', 'Two.', 'AD  - Institute A', 'Town A'], 'One. Two.'],
    [
      ['ab  - 10<sup>5</sup> <i>E. coli</i> in CO<inf>2</inf>&nbsp;&amp; air<br>More.'],
      '10^5 E. coli in CO2\u00A0& air More.',
    ],
    [['AB  - One. [ABSTRACT FROM AUTHOR] Copyright of Journal A belongs to Publisher A. Do not copy.'], 'One.'],
    [['AB\u00A0\u00A0–\u00A0One.\0', 'AB - Two.'], 'One. Two.'],
    [['AB  - A <script>alert(1)</script> stays.'], 'A <script>alert(1)</script> stays.'],
  ])('reads %j as %j', async (lines, text) => {
    expect(await documentsOf(ris(...lines))).toMatchObject([{ text }]);
  });

  it('takes headings from tags', async () => {
    expect(await documentsOf(ris('AB  - <h4>Aim</h4>To test.<h4>Results:</h4>It works.'))).toMatchObject([
      {
        text: 'To test. It works.',
        sections: [
          { heading: 'Aim', end: 8 },
          { heading: 'Results', start: 9 },
        ],
      },
    ]);
  });

  it.each([
    [['DB  - Scopus', 'C2  - 123'], '123'],
    [['DB  - Embase', 'DB  - Medline', 'AN  - 9', 'C5  - 123'], '123'],
    [['DP  - NLM', 'AN  - 123', 'C2  - 9'], '123'],
    [['UR  - https://pubmed.ncbi.nlm.nih.gov/123/'], '123'],
    [['ID  - 1', 'AN  - 2', 'C2  - 3', 'N1  - Comment in: PMID: 4'], undefined],
    [['DB  - PubMed Central', 'AN  - 2'], undefined],
  ])('finds in %j the PMID %s', async (lines, pmid) => {
    expect((await documentsOf(ris('TI  - A', ...lines)))[0].pmid).toBe(pmid);
  });

  it('parts records that lack their closing tag, and files that were joined', async () => {
    const content = `TY  - JOUR\nAB  - One.\n\nRecord #2 of 3\nProvider: A\n\n${ris('AB  - Two.')}\uFEFF${ris('AB  - Three.')}`;
    expect((await documentsOf(content)).map(({ text }) => text)).toEqual(['One.', 'Two.', 'Three.']);
  });

  it('names a record that holds nothing', async () => {
    expect((await read(ris('TI  - A', 'AB  - B') + ris('PY  - 2020'))).notices).toEqual([
      { kind: 'skipped', file: 'export1', place: 'record 2', cause: 'it has neither title nor text' },
    ]);
  });
});

describe('BibTeX', () => {
  it.each([
    [String.raw`\'{e}t\'e {\"o} \textit{E. coli} {\textless} 5\% of {DNA}`, 'été ö E. coli < 5% of DNA'],
    [String.raw`3 $\pm$ 1 $\mu$g, 10$^{5}$ or 10\textsuperscript{6}, $p \leq 0.05$`, '3 ± 1 μg, 10⁵ or 10^6, p ≤ 0.05'],
    ['It cost US$ 5, or $6-$7, for ~5 mg: 50% less & a_b.', 'It cost US$ 5, or $6-$7, for ~5 mg: 50% less & a_b.'],
  ])('reads %j as %j', async (latex, text) => {
    expect(await documentsOf(`@article{a, abstract = {${latex}}}`)).toMatchObject([{ id: 'a', text }]);
  });

  it('names a broken entry, and reads the rest', async () => {
    const entry = (key: string, title: string) => `@article{${key},\n title = {${title}},\n abstract = "Text."\n}\n`;
    expect(await read(entry('a', 'One') + entry('b', 'Two {') + entry('c', 'Three'))).toMatchObject({
      documents: [{ id: 'a' }, { id: 'c' }],
      notices: [{ kind: 'skipped', place: 'line 5' }],
    });
  });
});

describe('full texts', () => {
  const jats = `<article><front><article-meta><article-id pub-id-type="pmc">77</article-id>
    <title-group><article-title>A title</article-title></title-group>
    <abstract abstract-type="teaser"><p>In short.</p></abstract>
    <abstract><sec><title>Aim</title><p>To test.</p></sec></abstract></article-meta></front>
    <body><sec><title>Results</title><p>Cells grew [<xref ref-type="bibr">1</xref>, <xref ref-type="bibr">2</xref>].
    <fig><caption><p>A figure.</p></caption></fig></p><p>They died<sup><xref ref-type="bibr">3</xref></sup>.</p></sec></body>
    <back><ack><p>Thanks.</p></ack></back></article>`;
  const passage = (section_type: string, type: string, text: string) => ({ infons: { section_type, type }, text });
  const bioc = JSON.stringify([
    {
      documents: [
        {
          id: 'PMC77',
          passages: [
            passage('TITLE', 'front', 'A title'),
            passage('ABSTRACT', 'abstract_title_1', 'Aim'),
            passage('ABSTRACT', 'abstract', 'To test.'),
            passage('RESULTS', 'title_1', 'Results'),
            passage('RESULTS', 'paragraph', 'Cells grew.\n\nThey died.'),
            passage('FIG', 'fig_caption', 'A figure.'),
          ],
        },
      ],
    },
  ]);

  it.each([
    ['JATS', jats],
    ['BioC', bioc],
  ])('gives the abstract of %s, and the body on request', async (_, content) => {
    expect(await documentsOf(content)).toMatchObject([
      { id: 'PMC77', title: 'A title', text: 'To test.', sections: [{ heading: 'Aim' }] },
    ]);
    expect(await documentsOf(content, { fullText: true })).toMatchObject([
      { text: 'To test. Cells grew.\n\nThey died.', sections: [{ heading: 'Aim' }, { heading: 'Results', start: 9 }] },
    ]);
  });
});

describe('PubTator', () => {
  it("gives the abstract's mentions as entities, and takes no row number for a PMID", async () => {
    const content =
      '1|t|Asthma\n1|a|IL-6 rose.\n1\t0\t6\tAsthma\tDisease\n1\t7\t11\tIL-6\tGene\t3569\n1\tCID\tD1\tD2\n';
    expect(await documentsOf(content)).toEqual([
      { id: '1', title: 'Asthma', text: 'IL-6 rose.', entities: [{ start: 0, end: 4, type: 'Gene' }] },
    ]);
  });
});
