import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BARE, EXPORTS, PAPERS } from './exports.js';
import { documentsOf, read, SAVINGS } from './read.js';

const RUNS = { seed: 6, numRuns: 60 };

/** These end wherever their last field does, so a cut leaves no trace. */
const WITHOUT_END = ['Ovid Medlars', 'EndNote tagged', 'Cochrane text', 'PubTator'];

describe.each(Object.entries(EXPORTS))('%s', (format, render) => {
  const content = render(PAPERS);
  const expected = PAPERS.map(({ year, doi, ...paper }) => ({
    id: paper.pmid,
    ...paper,
    ...(!BARE.includes(format) && { year, doi }),
  }));

  it.each(Object.entries(SAVINGS))('gives the papers when saved with %s', async (_, save) => {
    const { documents, notices, error } = await read(save(content));
    expect({ documents, notices, error }).toMatchObject({ documents: expected, notices: [], error: undefined });
  });

  it('is recognised under gzip and a misleading name', async () => {
    expect(await documentsOf(gzipSync(content), { name: 'papers.ris' })).toMatchObject(expected);
  });

  it.skipIf(format.includes('JSON'))('may stand under a title', async () => {
    const titled = `My search of 2021\n\n${/^<[a-z]/.test(content) ? '<?xml version="1.0"?>\n' : ''}${content}`;
    expect(await documentsOf(titled)).toMatchObject(expected);
  });

  it('may hold one record', async () => {
    expect(await documentsOf(render(PAPERS.slice(0, 1)))).toMatchObject(expected.slice(0, 1));
  });

  it.each(['UTF-8', 'CRLF', 'UTF-16 LE', 'Windows-1252'])(
    'loses nothing between the pieces of a large file in %s',
    async (saving) => {
      const papers = Array.from({ length: 600 }, (_, i) => ({ ...PAPERS[i % 3], pmid: String(100_000 + i) }));
      const documents = await documentsOf(SAVINGS[saving](render(papers)));
      expect(documents.map(({ pmid, text }) => pmid + text)).toEqual(papers.map(({ pmid, text }) => pmid + text));
    },
  );

  it.skipIf(WITHOUT_END.includes(format))('never passes off a cut abstract as whole', async () => {
    const from = content.indexOf('900002');
    for (let end = from; end < content.length; end += 7) {
      const { documents, notices, error } = await read(content.slice(0, end));
      if (error) expect(error.message, `cut at ${end}`).toMatch(/^export1: the file is cut short/);
      const cut = documents.filter(({ text }) => text && !PAPERS.some((paper) => paper.text === text));
      expect(cut, `cut at ${end}`).toEqual([]);
      expect(documents.length + notices.length + Number(Boolean(error))).toBeGreaterThan(0);
    }
  });

  it('reports a cut in its gzip', async () => {
    expect((await read(gzipSync(content).subarray(0, -12))).error?.message).toMatch(/^export1: the file is cut short/);
  });

  it('gives documents or a named error whatever is damaged, and counts that add up', async () => {
    const junk = fc.oneof(
      fc.uint8Array({ maxLength: 6 }),
      fc.constantFrom(...'"<>{}[]\n\t,;&\\@|%').map((sign) => Buffer.from(sign)),
    );
    const edit = fc.record({ at: fc.nat(content.length), remove: fc.nat(40), insert: junk });
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
        const damaged = edits.reduce(
          (bytes, { at, remove, insert }) =>
            Buffer.concat([bytes.subarray(0, at), insert, bytes.subarray(at + remove)]),
          Buffer.from(content),
        );
        const { documents, notices, counts, error } = await read(damaged);
        if (error) expect((error.cause as Error).cause).toMatchObject({ name: 'BiotermError' });
        expect(counts.seen).toBe(documents.length + counts.merged + counts.skipped + counts.deleted);
        expect(notices.filter(({ kind }) => kind === 'skipped')).toHaveLength(counts.skipped);
        expect(Boolean(error) || documents.length + notices.length > 0).toBe(true);
      }),
      RUNS,
    );
  });

  it('keeps or reports the papers that one wrong character does not touch', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(content.length), fc.constantFrom(...'"<>{}\n\t,&@x', ''), async (at, sign) => {
        const damaged = content.slice(0, at) + sign + content.slice(at + 1);
        const { documents, notices, error } = await read(damaged, { keepDuplicates: true });
        const texts = documents.map(({ text }) => text).join(' ');
        const whole = PAPERS.filter(({ text }) => texts.includes(text.slice(0, 28))).length;
        if (!error && notices.length === 0) expect(whole).toBeGreaterThanOrEqual(PAPERS.length - 1);
      }),
      RUNS,
    );
  });
});
