// Kills a server with SIGKILL at 50 seeded moments of an import. Each time the store must open and hold all that was
// acknowledged, and in the end a rerun must give the terms of an undisturbed import. Usage: <data folder>
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Document } from '@bioterm/core';
import { Store } from '@bioterm/store';
import { dataAndAreas } from './command-line.js';
import { scratchFolder } from './command.js';
import { readRecords } from './data.js';
import { seededRandom } from './random.js';
import { Server } from './server.js';

const KILLS = 50;
const REQUEST_SIZE = 100;

const documents = readRecords<Document>(dataAndAreas([]).data, 'sections/unstructured.jsonl.gz')
  .slice(0, 20_000)
  .map(({ id, title, text, year }) => ({ id, title, text, year }));
const path = join(scratchFolder(), 'store.db');
const random = seededRandom(1);
let acknowledged = 0;

function add(server: Server, corpus: string, from: number, count: number): Promise<unknown> {
  const mutation =
    'mutation ($corpus: String!, $documents: [DocumentInput!]!) { addDocuments(corpus: $corpus, documents: $documents) { state } }';
  return server.ask(mutation, { corpus, documents: documents.slice(from, from + count) });
}

/** Resolves with the time that one request took. */
async function addNext(server: Server): Promise<number> {
  assert.ok(acknowledged < documents.length, 'The import ended before it could be interrupted.');
  const started = performance.now();
  await add(server, 'killed', acknowledged, REQUEST_SIZE);
  acknowledged += REQUEST_SIZE;
  return performance.now() - started;
}

let midway = 0;
for (let kill = 1; kill <= KILLS; kill++) {
  const server = await Server.start(path);
  await addNext(server); // Loads the models.
  const duration = await addNext(server);
  const interrupted = addNext(server).catch(() => {});
  await setTimeout(random() * duration);
  await server.stop('SIGKILL');
  await interrupted;

  const store = new Store(path);
  const stored = store.get('killed').documents;
  const texts = new Set(Array.from(stored.stream(), ({ document }) => document.text));
  assert.ok(
    documents.slice(0, acknowledged).every(({ text }) => texts.has(text)),
    `Kill ${kill} lost a document.`,
  );
  if (stored.count({ unanalysed: true }) > 0) midway++;
  store.close();
}

const server = await Server.start(path);
try {
  const lists = [];
  for (const corpus of ['killed', 'undisturbed']) {
    for (let from = 0; from < documents.length; from += 5_000) await add(server, corpus, from, 5_000);
    const query =
      'query ($corpus: String!) { corpus(name: $corpus) { documentCount terms(first: 1000) { totalCount nodes { term score frequency } } } }';
    lists.push(await server.ask(query, { corpus }));
  }
  assert.deepEqual(lists[0], lists[1]);
} finally {
  await server.stop();
}
console.log(`${KILLS} kills lost nothing. ${midway} fell between storing documents and storing their analysis.`);
