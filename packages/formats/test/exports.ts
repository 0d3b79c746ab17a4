// Invented papers, laid out as each vendor exports them.

export const PAPERS = [
  {
    pmid: '900001',
    doi: '10.5555/one',
    year: 2019,
    title: 'Knee pain after a made-up therapy',
    text: 'We gave 5 µg to each patient’s knee & waited, "blinded"; it cost 3 €. Pain fell (P<0.01) in those aged >65. CI - 95% held.',
  },
  {
    pmid: '900002',
    doi: '10.5555/two',
    year: 2020,
    title: 'L’asthme à l’école, une étude inventée',
    text: 'Nous avons suivi 40 élèves de 2018–2019 à la rentrée. L’asthme a reculé de 12 % chez ceux qui étaient traités.',
  },
  {
    pmid: '900003',
    doi: '10.5555/three',
    year: 2021,
    title: 'An imaginary marker of heart failure',
    text: 'The marker rose in heart failure. It fell again after the treatment that we imagined for this purpose.',
  },
];

export type Paper = (typeof PAPERS)[number];

const xml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const quote = (cell: unknown) => `"${String(cell).replaceAll('"', '""')}"`;
const wrap = (text: string, indent: string) => text.replace(/(.{1,70})(?: |$)/g, `$1\n${indent}`).trimEnd();
const each = (papers: Paper[], record: (paper: Paper, number: number) => string, separator = '') =>
  papers.map((paper, i) => record(paper, i + 1)).join(separator);

export const pubmedSet = (records: string) =>
  `<?xml version="1.0"?>\n<!DOCTYPE PubmedArticleSet SYSTEM "pubmed.dtd">\n<PubmedArticleSet>\n${records}</PubmedArticleSet>\n`;

export const pubmedArticle = (pmid: string | number, article: string, citation = '', data = '') =>
  `<PubmedArticle>\n<MedlineCitation><PMID Version="1">${pmid}</PMID>\n<Article>${article}</Article>${citation}</MedlineCitation>\n${data}</PubmedArticle>\n`;

const bioc = ({ pmid, title, text }: Paper) => ({
  id: pmid,
  passages: [
    { infons: { type: 'title' }, offset: 0, text: title },
    { infons: { type: 'abstract' }, offset: title.length + 1, text },
  ],
});

export const EXPORTS: Record<string, (papers: Paper[]) => string> = {
  'PubMed XML': (papers) =>
    pubmedSet(
      each(papers, (p) =>
        pubmedArticle(
          p.pmid,
          `<Journal><JournalIssue><PubDate><Year>${p.year}</Year></PubDate></JournalIssue></Journal>
<ArticleTitle>${p.title}</ArticleTitle>
<Abstract><AbstractText>${xml(p.text)}</AbstractText><CopyrightInformation>© Publisher A</CopyrightInformation></Abstract>
<AuthorList><Author><LastName>Author A</LastName></Author></AuthorList>`,
          '',
          `<PubmedData><ArticleIdList><ArticleId IdType="doi">${p.doi}</ArticleId></ArticleIdList>
<ReferenceList><ReferenceList><Reference><ArticleIdList><ArticleId IdType="doi">10.5555/cited</ArticleId></ArticleIdList></Reference></ReferenceList></ReferenceList></PubmedData>\n`,
        ),
      ),
    ),
  MEDLINE: (papers) =>
    each(
      papers,
      (p) => `PMID- ${p.pmid}
OWN - NLM
LR  - 20220101
DP  - ${p.year} Mar
TI  - ${wrap(p.title, '      ')}
LID - ${p.doi} [doi]
AB  - ${wrap(p.text, '      ')}
FAU - Author, A
AD  - Institute A,
      Town A.
SO  - Journal A. ${p.year};1:1.
`,
      '\n',
    ),
  'PubMed abstract text': (papers) =>
    each(
      papers,
      (p, number) => `${number}. Journal A. ${p.year} Mar;1(2):3-4. doi: ${p.doi}.

${p.title}

Author A(1), Author B(1).

Author information:
(1)Institute A, Town A.

Comment in
    Journal A. 2022;2:1.

${wrap(p.text, '')}

Copyright © ${p.year} Publisher A.

DOI: ${p.doi}
PMID: ${p.pmid} [Indexed for MEDLINE]

Conflict of interest statement: None.
`,
      '\n\n',
    ),
  'Ovid RIS': (papers) =>
    each(
      papers,
      (p, number) => `${number}.
TY  - JOUR
DB  - Ovid MEDLINE(R)
ID  - ${p.pmid}
DO  - https://dx.doi.org/${p.doi}
T1  - ${p.title}
Y1  - ${p.year}//
N2  - ${p.text}
ER  -
NL  - Journal A

Link to the Ovid Full Text or citation: https://example.org/${number}

`,
    ),
  'Cochrane RIS': (papers) =>
    each(
      papers,
      (p, number) => `Record #${number} of ${papers.length}
Provider: Publisher A
Content: text/plain; charset="UTF-8"

TY  -  JOUR
DB  -
TI  -  ${p.title}
PY  -  ${p.year}
C3  -  PUBMED ${p.pmid},EMBASE 1
DO  -  ${p.doi}
AB  -  ${p.text.replace(' CI - ', '\nCI - ')}
ER  -  

`,
    ),
  'Ovid Medlars': (papers) =>
    each(
      papers,
      (p, number) =>
        `<${number}>\nDB  - Ovid MEDLINE(R)\nUI  - ${p.pmid}\nTI  - ${p.title}\nYR  - ${p.year}\nDO  - ${p.doi}\nAB  - ${p.text}\n\n`,
    ),
  'Web of Science text': (papers) =>
    `FN Web of Science\nVR 1.0\n${each(
      papers,
      (p) =>
        `PT J\nAU Author, A\n   Author, B\nTI ${p.title}\nAB ${wrap(p.text, '   ')}\nPY ${p.year}\nDI ${p.doi}\nPM ${p.pmid}\nER\n\n`,
    )}EF`,
  'Web of Science tab': (papers) =>
    `PT\tTI\tID\tAB\tPY\tDI\tPM\tUT\n${each(papers, (p, number) => `J\t${p.title}\tPAIN; KNEE\t${p.text}\t${p.year}\t${p.doi}\t${p.pmid}\tWOS:${number}\t\n`)}`,
  'EndNote tagged': (papers) =>
    each(
      papers,
      (p) =>
        `%0 Journal Article\n%A Author, A\n%T ${p.title}\n%D ${p.year}\n%R ${p.doi}\n%M ${p.pmid}\n%W NLM\n%X ${p.text}\n\n`,
    ),
  'Cochrane text': (papers) =>
    each(
      papers,
      (p, number) =>
        `Record #${number} of 3\nID: CN-${number}\nAU: Author A\nTI: ${p.title}\nYR: ${p.year}\nPM: PUBMED ${p.pmid}\nDOI: ${p.doi}\nAB: ${p.text}\n\n`,
    ),
  CSV: (papers) =>
    `"SEARCH QUERY","pain:ti"\n-----\n\nTitle,Author Names,Publication Year,Abstract,Medline PMID,DOI\n${each(
      papers,
      (p) => `${[p.title, 'Author A., Author B.', p.year, p.text, p.pmid, p.doi].map(quote).join(',')}\n`,
    )}`,
  'French CSV': (papers) =>
    `Ma revue;;;;\n;;;;\nTITRE;RÉSUMÉ;Année;pmid;doi\n${each(papers, (p) => `${p.title};${quote(p.text)};01/03/${p.year};${p.pmid};${p.doi}\n;;;;\n`)}`,
  'Embase by row': (papers) =>
    each(
      papers,
      (p) =>
        `"TITLE",${quote(p.title)}\n"AUTHOR NAMES","Author A.","Author B."\n"PUBLICATION YEAR","${p.year}"\n"ABSTRACT",${quote(p.text)}\n"MEDLINE PMID","${p.pmid}"\n"DOI","${p.doi}"\n\n`,
    ),
  BibTeX: (papers) =>
    `% From a@example.org\n@string{ja = "Journal A"}\n\n${each(
      papers,
      (p) => `@ARTICLE{van Author${p.year},
title={{${p.title}}},
journal=ja,
year=${p.year},
abstract={${p.text.replace(/[%&]/g, '\\$&')}},
funding_text 1={Fund A},
doi={${p.doi}},
pubmed_id={${p.pmid}},
}

`,
    )}`,
  'EndNote XML': (papers) =>
    `<?xml version="1.0"?><xml><records>${each(
      papers,
      (p) =>
        `<record><titles><title><style face="normal">${p.title}</style></title></titles><dates><year>${p.year}</year></dates><accession-num>${p.pmid}</accession-num><abstract><style face="normal">${xml(p.text)}</style></abstract><electronic-resource-num>${p.doi}</electronic-resource-num><remote-database-provider>NLM</remote-database-provider></record>`,
    )}</records></xml>`,
  JATS: (papers) =>
    `<pmc-articleset>\n${each(
      papers,
      (p) => `<article><front><article-meta>
<article-id pub-id-type="pmid">${p.pmid}</article-id><article-id pub-id-type="doi">${p.doi}</article-id>
<title-group><article-title>${p.title}</article-title></title-group><pub-date><year>${p.year}</year></pub-date>
<abstract><title>Abstract</title><p>${xml(p.text)}</p></abstract></article-meta></front><body><p>The body.</p></body></article>\n`,
    )}</pmc-articleset>\n`,
  PubTator: (papers) =>
    each(papers, (p) => `${p.pmid}|t|${p.title}\n${p.pmid}|a|${p.text}\n${p.pmid}\t0\t2\tKn\tGene\t1\n\n`),
  'BioC XML': (papers) =>
    `<collection><source>PubTator</source>\n${each(
      papers,
      (p) =>
        `<document><id>${p.pmid}</id>${bioc(p)
          .passages.map(
            ({ infons, text }) =>
              `<passage><infon key="type">${infons.type}</infon><text>${xml(text)}</text></passage>`,
          )
          .join('')}</document>\n`,
    )}</collection>\n`,
  'BioC JSON': (papers) => JSON.stringify({ source: 'PubTator', documents: papers.map(bioc) }, null, 1),
  JSON: (papers) => JSON.stringify(papers, null, 1),
  'JSON Lines': (papers) => each(papers, (p) => `${JSON.stringify(p)}\n`),
};

/** These have no place for a year or a DOI. */
export const BARE = ['PubTator', 'BioC XML', 'BioC JSON'];
