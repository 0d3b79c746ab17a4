// The developer's walk-through of docs/graphql.md, over HTTP.
import { afterAll, describe, expect, it } from 'vitest';
import { EXAMPLE, startServer } from './server.js';

const server = await startServer();
afterAll(server.close);

const ADD = `mutation ($files: [Upload!]!) {
  addFiles(corpus: "nightly", files: $files) { state report { documents { added replaced unchanged deleted } } } }`;

const article = (pmid, year, result) => `<PubmedArticle><MedlineCitation><PMID>${pmid}</PMID><Article>
  <Journal><JournalIssue><PubDate><Year>${year}</Year></PubDate></JournalIssue></Journal>
  <ArticleTitle>Invented study ${pmid}</ArticleTitle><Abstract>
  <AbstractText Label="BACKGROUND">Atrial fibrillation is common in the elderly.</AbstractText>
  <AbstractText Label="RESULTS">${result}</AbstractText></Abstract></Article></MedlineCitation></PubmedArticle>`;
const update = (...parts) => `<?xml version="1.0"?><PubmedArticleSet>${parts.join('')}</PubmedArticleSet>`;

const FIRST = update(
  article(1, 2023, 'Blood pressure fell in the treated group.'),
  article(2, 2023, 'Blood pressure rose, and iron deficiency was rare.'),
  article(3, 2024, 'This finding was later withdrawn.'),
  article(4, 2024, 'A draft of the finding.'),
);
const SECOND = update(
  article(4, 2024, 'In 😀 patients, iron deficiency predicted death.'),
  article(5, 2024, 'Iron deficiency was frequent, and iron deficiency persisted.'),
  '<DeleteCitation><PMID>3</PMID></DeleteCitation>',
);

describe('a nightly refresh', () => {
  it('replaces the same paper, applies deletions, and can be run again', async () => {
    const add = async (content) => (await server.upload(ADD, { 'update.xml': content })).data.addFiles.report.documents;
    expect(await add(FIRST)).toEqual({ added: 4, replaced: 0, unchanged: 0, deleted: 0 });
    await server.ask('{ corpus(name: "nightly") { terms { totalCount } } }'); // What is cached must follow the changes.
    expect(await add(SECOND)).toEqual({ added: 1, replaced: 1, unchanged: 0, deleted: 1 });
    expect(await add(SECOND)).toEqual({ added: 0, replaced: 0, unchanged: 2, deleted: 0 });
    const { corpus } = await server.ask(`{ corpus(name: "nightly") {
      documentCount years { year documents } draft: term(id: "draft") { id } documents { nodes { id } } } }`);
    expect(corpus).toEqual({
      documentCount: 4,
      years: [2023, 2024].map((year) => ({ year, documents: 2 })),
      draft: null,
      documents: { nodes: ['1', '2', '4', '5'].map((id) => ({ id })) },
    });
  });

  it('tells in one query what rose in the findings, with counts and sentences to highlight', async () => {
    const { corpus } = await server.ask(`{ corpus(name: "nightly") {
      terms(scope: { sections: [RESULTS, CONCLUSIONS], fromYear: 2024 }, against: { toYear: 2023 }, multiWord: true) {
        measure nodes { term frequency against { frequency } scoreBy(measure: { name: "frequency" })
          countsByYear { year frequency } countsBySection { section documentFrequency }
          evidence { section field mentions { start end } document { title text } } } } } }`);
    const { measure, nodes } = corpus.terms;
    expect(measure).toBe('keyness');
    expect(nodes.map(({ term }) => term)).not.toContain('atrial fibrillation');
    const { evidence, ...rising } = nodes.find(({ term }) => term === 'iron deficiency');
    expect(rising).toMatchObject({
      frequency: 3,
      against: { frequency: 1 },
      scoreBy: 3,
      countsByYear: [
        { year: 2023, frequency: 1 },
        { year: 2024, frequency: 3 },
      ],
      countsBySection: [{ section: 'RESULTS', documentFrequency: 2 }],
    });
    const highlighted = evidence.flatMap(({ document, field, mentions }) =>
      mentions.map(({ start, end }) => document[field].slice(start, end).toLowerCase()),
    );
    expect(highlighted).toEqual(Array(3).fill('iron deficiency'));
  });

  it('keeps the rest of a batch that has a bad record', async () => {
    const { addDocuments } = await server.ask(`mutation {
      addDocuments(corpus: "mixed", documents: [{ id: "a", text: "Asthma is common." }, { id: "b", text: " " }]) {
        report { records { seen read skipped } problems { place } } } }`);
    expect(addDocuments.report).toEqual({ records: { seen: 2, read: 1, skipped: 1 }, problems: [{ place: 'line 2' }] });
  });

  it('fails on a file that is cut short, and keeps its whole records', async () => {
    const { errors } = await server.upload(ADD.replace('nightly', 'cut'), { 'cut.xml': FIRST.slice(0, -200) });
    expect(errors).toMatchObject([{ message: expect.stringContaining('cut.xml'), extensions: { code: 'INPUT' } }]);
    expect((await server.ask('{ corpus(name: "cut") { documentCount } }')).corpus.documentCount).toBe(3);
  });

  it('reports the progress of an import that is not waited for', async () => {
    const { data } = await server.upload(
      'mutation ($files: [Upload!]!) { addFiles(corpus: "asthma", files: $files, wait: false) { id state } }',
      { 'asthma.jsonl': EXAMPLE },
    );
    expect(data.addFiles.state).toBe('running');
    const follow = async () =>
      (await server.ask('query ($id: ID!) { import(id: $id) { state progress } }', data.addFiles)).import;
    await expect.poll(follow, { timeout: 30_000 }).toEqual({ state: 'done', progress: 1 });
  });
});

describe('curating', () => {
  const PAGE = `query ($after: String, $first: Int) { corpus(name: "asthma") {
    terms(first: $first, after: $after) { totalCount nodes { id } pageInfo { hasNextPage endCursor } } } }`;
  const page = async (first, after?) => (await server.ask(PAGE, { first, after })).corpus.terms;
  const decide = (terms, verdict) =>
    server.post(
      'mutation ($terms: [ID!]!, $verdict: Verdict) { decide(corpus: "asthma", terms: $terms, verdict: $verdict) { name } }',
      { terms, verdict },
    );

  it('misses and repeats no term when some are rejected between pages', async () => {
    const all = (await page(30)).nodes;
    const first = await page(10);
    const rejected = [all[2].id, all[9].id];
    await decide(rejected, 'rejected');
    const second = await page(10, first.pageInfo.endCursor);
    expect(second.nodes).toEqual(all.slice(10, 20));
    expect(second.totalCount).toBe(first.totalCount - 2);
    await decide(rejected, null);
    expect((await page(30)).nodes).toEqual(all);
  });

  it('records nothing if one of the terms is unknown', async () => {
    const { errors } = await decide(['asthma', 'unheard-of thing'], 'accepted');
    expect(errors).toMatchObject([{ extensions: { code: 'NOT_FOUND' } }]);
    expect(
      (await server.ask('{ corpus(name: "asthma") { terms(only: accepted) { totalCount } } }')).corpus.terms.totalCount,
    ).toBe(0);
  });

  it('links terms to an attached vocabulary, and exports the accepted ones', async () => {
    await server.upload('mutation ($file: Upload!) { attachVocabulary(corpus: "asthma", file: $file) { name } }', {
      'list.txt': 'asthma\nlung function\n',
    });
    await decide(['Childhood Asthma'], 'accepted');
    const { corpus } = await server.ask(`{ corpus(name: "asthma") {
      known: term(id: "asthma") { match { status } }
      terms(only: accepted) { file(format: skos) nodes { term decision match { status } relations { type label } } } } }`);
    expect(corpus.known.match.status).toBe('known');
    expect(corpus.terms.nodes).toMatchObject([
      { term: 'childhood asthma', decision: 'accepted', match: { status: 'new' } },
    ]);
    expect(corpus.terms.nodes[0].relations[0]).toEqual({ type: 'parent', label: 'asthma' });
    expect(Buffer.from(corpus.terms.file, 'base64').toString()).toContain('"childhood asthma"@en');
  });

  it('forgets a removed corpus, even when its name is used again', async () => {
    await server.ask('mutation { removeCorpus(name: "asthma") createCorpus(name: "asthma") { name } }');
    expect(await page(5)).toEqual({ totalCount: 0, nodes: [], pageInfo: { hasNextPage: false, endCursor: null } });
  });
});
