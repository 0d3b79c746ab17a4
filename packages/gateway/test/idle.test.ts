import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startServer } from './server.js';

// The native memory of finished queries is freed by a thread's event loop, so that must turn. A timer shows that it does.
it("keeps its threads' event loops turning between requests", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'bioterm idle '));
  const [plugin, mark] = [join(folder, 'later.mjs'), join(folder, 'mark')];
  writeFileSync(
    plugin,
    `import { writeFileSync } from 'node:fs';
     const score = () => (setTimeout(writeFileSync, 500, ${JSON.stringify(mark)}, ''), 1);
     export default { name: 'later', measures: [{ name: 'later', score }] };`,
  );
  const server = await startServer({ plugins: [plugin] });
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));
  await server.ask('{ terms(documents: [{ text: "Asthma." }], measure: { name: "later" }) { totalCount } }');
  await expect.poll(() => existsSync(mark), { timeout: 15_000 }).toBe(true);
});
