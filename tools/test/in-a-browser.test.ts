import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { expect, onTestFinished } from 'vitest';
import { it, newPage } from './chromium.js';

const PAGE = `<script type="module">
  import { train } from '@bioterm/crf-wasm';
  import measures from '@bioterm/measures';

  const attributes = [['w=the'], ['w=cell']];
  const model = await train([{ attributes, labels: ['DET', 'NOUN'] }]);
  const sum = measures.merges.find(({ name }) => name === 'sum');
  document.title = JSON.stringify([model.decode(attributes), sum.merge(Float64Array.of(1, 2))]);
</script>`;

it('runs crf-wasm and measures in a page that Vite has built', async () => {
  const root = mkdtempSync(fileURLToPath(new URL('../dist/page-', import.meta.url))); // Where the packages can be imported.
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFileSync(join(root, 'index.html'), PAGE);
  const config = { root, configFile: false, logLevel: 'error' } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const page = await newPage();
  onTestFinished(async () => (await page.close(), server.close()));
  await page.goto(server.resolvedUrls.local[0]);
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe('[["DET","NOUN"],3]');
});
