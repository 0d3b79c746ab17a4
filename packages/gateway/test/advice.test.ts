import { afterAll, expect, it } from 'vitest';
import { startServer } from './server.js';

const server = await startServer();
afterAll(server.close);

const FLAG = /(^|\s)--\w/;
const terms = (choices) => `{ terms(documents: [{ text: "Asthma is common." }], ${choices}) { totalCount } }`;

it.each([
  [terms('only: new'), /attach a vocabulary/],
  [terms('only: accepted'), /"corpus"/],
  [terms('measure: { name: "keyness" }'), /with "against"/],
  ['mutation { removeCorpus(name: "none") }', /^There is no corpus yet\.$/],
])("advises in the API's own terms on %s", async (query, advice) => {
  const [{ message }] = (await server.post(query)).errors;
  expect(message).toMatch(advice);
  expect(message).not.toMatch(FLAG);
});

it.each([
  ['title,notes\nAsthma in bakers,none\nAsthma in farmers,none\n', /name that column "abstract"/],
  ['shelf,row\n1,2\n3,4\n', /Name those columns "title" and "abstract"/],
])('advises on an uploaded table %j', async (table, advice) => {
  const { data } = await server.upload(
    'mutation ($files: [Upload!]!) { addFiles(corpus: "tables", files: $files) { report { problems { cause } } } }',
    { 'table.csv': table },
  );
  const [{ cause }] = data.addFiles.report.problems;
  expect(cause).toMatch(advice);
  expect(cause).not.toMatch(FLAG);
});
