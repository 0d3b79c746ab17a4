// Times a server that holds the 26,278 plain abstracts, over loopback HTTP. Usage: gateway.js <data folder>
import { execFileSync } from 'node:child_process';
import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Document } from '@bioterm/core';
import { dataAndAreas } from '../command-line.js';
import { scratchFolder } from '../command.js';
import { readRecords } from '../data.js';
import { seededRandom } from '../random.js';
import { Server } from '../server.js';
import { percentile, seconds } from './timing.js';

const CLIENTS = 20;
const MIXED_QUERIES = 10_000;
const PAGE = `query ($measure: MeasureInput, $scope: ScopeInput, $against: ScopeInput, $after: String, $search: String) {
  corpus(name: "all") { terms(measure: $measure, scope: $scope, against: $against, after: $after, search: $search, first: 50) {
    totalCount pageInfo { endCursor } nodes { id rank term score frequency documentFrequency } } } }`;
const FINDINGS = ['RESULTS', 'CONCLUSIONS'];

interface Page {
  corpus: { terms: { pageInfo: { endCursor: string }; nodes: { id: string }[] } };
}

const { data } = dataAndAreas([]);
const store = join(scratchFolder(), 'store.db');
const others = readRecords<{ id: string; sections: Document[] }>(data, 'sections/structured-dev.jsonl.gz').map(
  ({ id, sections }) => ({ id, text: sections.map(({ text }) => text).join(' ') }),
);
const report = (name: string, value: number, unit: string): void =>
  console.log(`${name}: ${+value.toPrecision(3)} ${unit}`);
let server = await Server.start(store);
const page = (variables: object = {}): Promise<Page> => server.ask<Page>(PAGE, variables);

async function timeImport(): Promise<void> {
  const latencies: number[] = [];
  let isImporting = true;
  const file = await openAsBlob(join(data, 'sections/unstructured.jsonl.gz'));
  const importing = seconds(() => server.upload('all', file)).finally(() => (isImporting = false));
  for (; isImporting; await setTimeout(10)) latencies.push(1000 * (await seconds(() => server.send('health'))));
  report('import', await importing, 's');
  report('/health during it, p99', percentile(latencies, 99), 'ms');
}

async function timePages(): Promise<void> {
  const cursors: (string | undefined)[] = [undefined];
  while (cursors.length < 20) cursors.push((await page({ after: cursors.at(-1) })).corpus.terms.pageInfo.endCursor);
  const bodies = cursors.map((after) => JSON.stringify({ query: PAGE, variables: { after } }));
  const latencies: number[] = [];
  const client = async (_: unknown, offset: number): Promise<void> => {
    for (let at = 0; at < 250; at++) {
      latencies.push(1000 * (await seconds(() => server.send('graphql', bodies[(offset + at) % bodies.length]))));
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  report(`a page of 50 under ${CLIENTS} clients, p95`, percentile(latencies, 95), 'ms');
}

async function timeRankings(): Promise<void> {
  const measures = [
    'frequency',
    'c-value',
    'tfidf:max',
    'tfidf:sum',
    'okapi:average',
    'f-tfidf-c:max',
    'c-okapi:sum',
    'lidf-value',
    'weirdness',
  ];
  for (const [name, merge] of measures.map((measure) => measure.split(':'))) {
    report(
      `another measure, ${[name, merge].join(' ').trim()}`,
      await seconds(() => page({ measure: { name, merge } })),
      's',
    );
  }
  const scopes = {
    findings: { scope: { sections: FINDINGS } },
    'since 2010': { scope: { fromYear: 2010 } },
    'findings against background': { scope: { sections: FINDINGS }, against: { sections: ['BACKGROUND'] } },
  };
  for (const [name, variables] of Object.entries(scopes))
    report(`a new scope, ${name}`, await seconds(() => page(variables)), 's');
}

/** Mostly reading on through lists and their details, and now and then something that no cache holds. */
async function watchMemory(): Promise<void> {
  const random = seededRandom(1);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  let list = {};
  let { pageInfo, nodes } = (await page()).corpus.terms;
  const TERM =
    'query ($id: ID!) { corpus(name: "all") { term(id: $id) { variants { text } countsByYear { year frequency } evidence { text document { title } } } } }';
  const megabytes: number[] = [];
  for (let count = 1; count <= MIXED_QUERIES; count++) {
    const [chance, documents] = [random(), [pick(others)]];
    if (chance < 0.02) {
      list = {
        measure: { name: pick(['termhood', 'c-value', 'okapi']) },
        scope: { fromYear: 1980 + Math.floor(40 * random()) },
      };
      ({ pageInfo, nodes } = (await page(list)).corpus.terms);
    } else if (chance < 0.5) ({ pageInfo, nodes } = (await page({ ...list, after: pageInfo.endCursor })).corpus.terms);
    else if (chance < 0.6 && nodes.length > 0) await server.ask(TERM, pick(nodes));
    else if (chance < 0.7)
      await server.ask(
        'query ($search: String) { corpus(name: "all") { documents(search: $search, first: 10) { nodes { title } } } }',
        { search: pick(documents[0].text.split(' ')) },
      );
    else
      await server.ask(
        `query ($documents: [DocumentInput!]!) { ${pick(['sections(documents: $documents) { sentences { section } }', 'terms(documents: $documents) { nodes { term } }'])} }`,
        { documents },
      );
    if (count % 1000 === 0)
      megabytes.push(Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', `${server.child.pid}`])) / 1024));
  }
  console.log(`resident memory after each 1,000 of ${MIXED_QUERIES} mixed queries: ${megabytes.join(', ')} MB`);
}

try {
  await timeImport();
  await server.stop();
  report('restart to first ranking', await seconds(async () => ((server = await Server.start(store)), page())), 's');
  await timePages();
  await timeRankings();
  const ADD =
    'mutation ($documents: [DocumentInput!]!) { addDocuments(corpus: "all", documents: $documents) { state } }';
  report('adding 100 documents', await seconds(() => server.ask(ADD, { documents: others.slice(0, 100) })), 's');
  report('the ranking after that', await seconds(page), 's');
  await watchMemory();
} finally {
  await server.stop();
}
