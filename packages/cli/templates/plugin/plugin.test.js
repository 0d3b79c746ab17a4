import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath, URL } from 'node:url';
import { createBioterm, loadPlugin } from '@bioterm/engine';

const plugin = await loadPlugin(fileURLToPath(new URL('index.ts', import.meta.url)));

test('puts first the longest term that all documents share', async () => {
  const documents = ['Heart failure is common.', 'Diuretics relieve heart failure.'];
  const { terms } = await createBioterm({ plugins: [plugin] }).terms(documents, { measure: 'plugin-name' });
  assert.equal(terms[0].term, 'heart failure');
  assert.equal(terms[0].score, 2);
});
