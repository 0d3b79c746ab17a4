import { readPatterns, readVocabulary, writePatterns } from '@bioterm/formats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SAVINGS, upload, written } from './read.js';

const labelsOf = async (content: string | Uint8Array, name?: string) =>
  (await readVocabulary(upload(content, name))).labels;

const SKOS = 'http://www.w3.org/2004/02/skos/core#';
const OBO = 'http://purl.obolibrary.org/obo/';
const term = (text: string) => `<Term><String>${text}</String></Term>`;
const mrconso = (status: string, text: string, suppress = 'N') =>
  `C0000001|ENG|${status}|L1|PF|S1|Y|A1||||SRC|PT|1|${text}|0|${suppress}||\n`;

/** One invented concept with its id, in each format. */
const VOCABULARIES: Record<string, [id: string, content: string]> = {
  'MeSH XML': [
    'D900001',
    `<DescriptorRecordSet LanguageCode="eng"><DescriptorRecord><DescriptorUI>D900001</DescriptorUI><DescriptorName><String>Café fever</String></DescriptorName>
    <SeeRelatedList><DescriptorName><String>Other</String></DescriptorName></SeeRelatedList>
    <ConceptList><Concept><TermList>${term('Café fever')}${term('Fever, Café')}</TermList></Concept></ConceptList></DescriptorRecord></DescriptorRecordSet>`,
  ],
  'MeSH ASCII': ['D900001', '*NEWRECORD\nMH = Café fever\nENTRY = Fever, Café|T047|NON\nPA = Other\nUI = D900001\n'],
  OBO: [
    'EX:1',
    `format-version: 1.2\n\n[Term]\nid: EX:1\nname: Café fever ! a comment\nsynonym: "Fever\\, Café" EXACT []\nsynonym: "Fever" BROAD []\n
[Term]\nid: EX:2\nname: Old\nis_obsolete: true\n\n[Typedef]\nid: part_of\nname: part of\n`,
  ],
  'OBO JSON': [
    'EX:1',
    JSON.stringify({
      graphs: [
        {
          nodes: [
            {
              id: `${OBO}EX_1`,
              lbl: 'Café fever',
              type: 'CLASS',
              meta: {
                synonyms: [
                  { pred: 'hasExactSynonym', val: 'Fever, Café' },
                  { pred: 'hasBroadSynonym', val: 'Fever' },
                ],
              },
            },
            { id: `${OBO}EX_2`, lbl: 'Old', meta: { deprecated: true } },
            { id: 'p', lbl: 'part of', type: 'PROPERTY' },
          ],
        },
      ],
    }),
  ],
  Turtle: [
    'urn:x:1',
    `@prefix s: <${SKOS}> .\n<urn:x:0> a s:ConceptScheme; s:prefLabel "Scheme" .\n<urn:x:1> s:prefLabel "Café fever"@en-GB;\n s:altLabel "Fever, Café"@en .\n`,
  ],
  'RDF/XML': [
    'EX:1',
    `<!DOCTYPE rdf:RDF [<!ENTITY obo "${OBO}">]>\n<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="${SKOS}">
<s:Concept rdf:about="&obo;EX_1" xml:lang="en"><s:prefLabel>Café fever</s:prefLabel><s:altLabel>Fever, Café</s:altLabel></s:Concept></rdf:RDF>`,
  ],
  MRCONSO: [
    'C0000001',
    mrconso('P', 'Café fever') + mrconso('S', 'Café fever') + mrconso('S', 'Fever, Café') + mrconso('S', 'Old', 'O'),
  ],
  TSV: ['D900001', 'id\tterm\tpreferred\nD900001\tCafé fever\t1\nD900001\tFever, Café\t0\n'],
  'French CSV': ['D900001', 'Mon lexique;;\n;;\nCODE;Libellé;Synonymes\nD900001;Café fever;Fever, Café\n;;\n'],
  'CSV without header': ['D900001', 'D900001,Café fever\nD900001,"Fever, Café"\n'],
  'TSV with unknown names': ['D900001', 'Wording\tRef\nCafé fever\tD900001\nFever, Café\tD900001\n'],
};

describe.each(Object.entries(VOCABULARIES))('a vocabulary in %s', (_, [id, content]) => {
  it.each(Object.entries(SAVINGS))('gives its labels when saved with %s', async (_, save) => {
    expect(await labelsOf(save(content))).toMatchObject([
      { id, text: 'Café fever', preferred: true },
      { id, text: 'Fever, Café', preferred: false },
    ]);
  });

  it('gives labels or a named error when it is damaged', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(content.length), fc.nat(200), fc.string({ maxLength: 3 }), async (at, remove, insert) => {
        await labelsOf(content.slice(0, at) + insert + content.slice(at + remove)).then(
          (labels) => expect(labels).not.toEqual([]),
          (error) => expect(error.cause).toMatchObject({ name: 'BiotermError' }),
        );
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});

describe('vocabularies', () => {
  it.each(['MeSH XML', 'MeSH ASCII', 'OBO JSON', 'Turtle', 'RDF/XML', 'MRCONSO'])(
    'refuses %s that is cut short',
    async (format) => {
      await expect(labelsOf(VOCABULARIES[format][1].slice(0, -12))).rejects.toThrow(/^export: .*cut short/);
    },
  );

  it('keeps languages', async () => {
    expect(await labelsOf('id,English,Français\n1,gout,goutte\n')).toEqual([
      { id: '1', text: 'gout', preferred: true, language: 'en' },
      { id: '1', text: 'goutte', preferred: true, language: 'fr' },
    ]);
    expect(await labelsOf(VOCABULARIES.Turtle[1])).toMatchObject([{ language: 'en' }, { language: 'en' }]);
  });

  it.each([
    'Anemia, Sickle Cell\nlabel\n1,2-diol\n',
    '# My list\n\n Anemia, Sickle Cell \n\nlabel\n1,2-diol',
    'TERM\n"Anemia, Sickle Cell"\nlabel\n"1,2-diol"\n',
    'My list\n\nterm\nAnemia, Sickle Cell\nlabel\n1,2-diol\n',
    'Anemia, Sickle Cell;;\nlabel;;\n;;\n1,2-diol;;\n',
    'Anemia, Sickle Cell\tSpecific_Term\nlabel\tCommon_Term\n1,2-diol\tSpecific_Term\n',
    'term\tlabel\nAnemia, Sickle Cell\tA\nlabel\tB\n1,2-diol\tC\n',
    '["Anemia, Sickle Cell", "label", "1,2-diol"]',
  ])('reads %j as a list of three', async (content) => {
    for (const name of ['list.txt', 'list.csv'])
      expect((await labelsOf(content, name)).map(({ text }) => text)).toEqual([
        'Anemia, Sickle Cell',
        'label',
        '1,2-diol',
      ]);
  });

  it.each([
    ['', /no terms were found/],
    ['%PDF-1.7', /a PDF/],
    ['// Exported today\n["gout"]\n', /JSON is not valid/],
    ['```json\n["gout"]\n```\n', /JSON is not valid/],
    ['id\tpreferred\nD000001\t1\nD000002\t0\n', /no terms were found/],
    ['Kind,Wording\na,gout\n', /no column is known to hold the terms: "Kind", "Wording"/],
    ['id,term\n1,Anemia, Sickle Cell\n', /line 2 has more cells/],
    [VOCABULARIES['RDF/XML'][1].replace(OBO, 'a'.repeat(600)), /entity longer than the limit/],
  ])('refuses file %#', async (content, message) => {
    await expect(labelsOf(content, 'a.csv')).rejects.toThrow(message);
  });
});

describe('patterns', () => {
  const patterns = [
    { tags: ['ADJ', 'NOUN'], count: 1200 },
    { tags: ['NOUN'], count: 1 },
  ];

  it.each([
    'ADJ NOUN\t1200\nNOUN\n',
    'My patterns\n\nPattern;Count\nadj  noun;1 200\n;\nNoun;1',
    'ADJ NOUN\t1.200E+03\nNOUN\t1,0E+00\n',
    '# Mine\n"ADJ NOUN","1,200"\nNOUN # alone\n',
  ])('reads %j however it is saved', async (content) => {
    for (const save of Object.values(SAVINGS)) expect(await readPatterns(upload(save(content)))).toEqual(patterns);
  });

  it('writes what it reads', async () => {
    expect(String(await written(writePatterns(patterns)))).toBe('ADJ NOUN\t1200\nNOUN\t1\n');
  });

  it.each([
    ['NOUN\nJJ NN\n', /line 2 has "JJ"/],
    ['ADJ NOM\n', /line 1 has "NOM"/],
    ['JJ NN\t4\nNOUN\n', /line 1 has "JJ"/],
    ['\n', /no pattern/],
  ])('refuses %j', async (content, message) => {
    await expect(readPatterns(upload(content))).rejects.toThrow(message);
  });
});
