import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { candidatesOf, countTerms, stagesFor, termhoodFor, TermIndex, TermRanking } from '@bioterm/terms';
import { analyseText } from '@bioterm/text';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function analyse(texts) {
  const documents = texts.map((text, at) => ({ id: `d${at}`, text }));
  const [segment] = (await analyseText(documents, { language: 'en', stages: stagesFor({}) })).segments;
  return [await candidatesOf(segment, documents, {}, await (await termhoodFor('en')).judge())];
}

async function countsOf(batches, shelfBytes?) {
  const index = new TermIndex(undefined, shelfBytes);
  for (const batch of batches) index.add(batch);
  return (await countTerms(index))[0];
}

/** All that measures and readers can learn of each term. */
function portray(counts) {
  const ranking = new TermRanking(counts, new Float64Array(counts.termCount), { examples: 2, probability: true });
  return [...ranking.top()].map((term) => {
    const { wordCount, patternShare, containerCount, partCount, contexts } = counts.term(counts.find(term.id));
    return { ...term, wordCount, patternShare, containerCount, partCount, contexts };
  });
}

const word = fc.constantFrom(
  'acute',
  'renal',
  'failure',
  'of',
  'T-cell',
  'lymphoma',
  'in',
  'mice',
  'causes',
  '(RF)',
  '.',
);
const text = fc.array(word, { minLength: 1, maxLength: 30 }).map((words) => `Sepsis ${words.join(' ')}.`);
const corpus = fc.array(fc.array(text, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });

it('gives the same terms however much has gone to disk, and leaves no file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'shelf'));
  vi.stubEnv('TMPDIR', folder);
  const property = fc.asyncProperty(corpus, fc.nat(2000), async (texts, shelfBytes) => {
    const batches = await Promise.all(texts.map(analyse));
    expect(portray(await countsOf(batches, shelfBytes))).toEqual(portray(await countsOf(batches)));
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
  expect(readdirSync(folder)).toEqual([]);
  rmSync(folder, { recursive: true });
});

it('tells of a term that occurs once half of what it tells of the same text twice', async () => {
  const property = fc.asyncProperty(text, async (written) => {
    const batch = await analyse([written]);
    const [once, twice] = [await countsOf([batch]), await countsOf([batch, batch])];
    for (let term = 0; term < once.termCount; term++) {
      const [a, b] = [once.term(term), twice.term(twice.find(once.idOf(term)))];
      for (const mean of ['wordCount', 'patternShare', 'evidence', 'generalFrequency', 'usualFrequency']) {
        expect(a[mean], mean).toBe(b[mean]);
      }
      for (const sum of ['frequency', 'documentFrequency']) expect(2 * a[sum], sum).toBe(b[sum]);
      expect(Object.values(a.contexts).map((count) => 2 * count)).toEqual(Object.values(b.contexts));
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 30 });
});

it('says where it needs room on disk', async () => {
  vi.stubEnv('TMPDIR', join(tmpdir(), 'no such folder'));
  await expect(countsOf([await analyse(['Gout hurts.'])], 0)).rejects.toMatchObject({
    code: 'LIMIT',
    message: expect.stringMatching(/need room in .*no such folder.*TMPDIR/),
  });
});

it("refuses to pass a container's limit, in indexing and in counting", async () => {
  const [segment] = await analyse(['Gout hurts.']);
  const index = new TermIndex();
  // A third of a million distinct terms, beyond the occurrences that the sentence owns.
  index.add([{ ...segment, fingerprints: new Int32Array(700_000).map((_, at) => Math.imul(at, 0x9e3779b1)) }]);
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(100 * 2 ** 20);
  const refusal = { code: 'LIMIT', message: expect.stringContaining('more than the 100 MB of memory') };
  await expect(countTerms(index)).rejects.toMatchObject(refusal);
  expect(() => index.add([segment])).toThrow(expect.objectContaining(refusal));
});

it("refuses before Node's heap is full", () => {
  const script = `
    import { candidatesOf, stagesFor, TermIndex } from '@bioterm/terms';
    import { analyseText } from '@bioterm/text';
    const documents = Array.from({ length: 500 }, (_, at) => ({ id: 'd'.repeat(100) + at, text: 'Gout hurts.' }));
    const { segments } = await analyseText(documents, { language: 'en', stages: stagesFor({}) });
    const segment = await candidatesOf(segments[0], documents);
    const index = new TermIndex();
    process.on('uncaughtException', ({ code, message }) => console.log(code, message));
    for (;;) index.add([structuredClone(segment)]);`;
  const options = { cwd: import.meta.dirname, encoding: 'utf8' } as const;
  const { stdout } = spawnSync(
    process.execPath,
    ['--max-old-space-size=64', '--input-type=module', '-e', script],
    options,
  );
  expect(stdout).toMatch(/^LIMIT .* heap of 64 MB\. Set NODE_OPTIONS=--max-old-space-size=128,/);
});
