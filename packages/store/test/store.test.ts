import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Store } from '@bioterm/store';
import fc from 'fast-check';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';

const BY_PMID = {
  keysOf: ({ pmid, title }) => [pmid && `pmid ${pmid}`, title && `title ${title}`].filter(Boolean),
  conflict: (a, b) => Boolean(a.pmid && b.pmid && a.pmid !== b.pmid),
  replace: (_, arrived) => arrived,
};

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), 'bioterm store '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'store.db');
}

function open(path = newPath()) {
  const store = new Store(path);
  onTestFinished(() => store.close());
  return store;
}

const paper = (pmid, text = `Text ${pmid}.`) => ({ id: pmid, pmid, text });
const textsOf = (corpus, filter?) => [...corpus.documents.stream(filter)].map(({ document }) => document.text);

describe('the file', () => {
  it('is made by the first corpus, not by looking', () => {
    const store = open();
    expect(store.corpora()).toEqual([]);
    expect(existsSync(store.path)).toBe(false);
    store.ensure('Asthma');
    expect(open(store.path).get('asthma').name).toBe('Asthma');
  });

  it('is refused by name when its format is newer', () => {
    const store = open();
    store.ensure('a');
    new Database(store.path).exec('PRAGMA user_version = 99');
    expect(() => open(store.path).corpora()).toThrow(/store\.db has format 99, .* Upgrade bioterm/);
  });

  it.each([
    ['text', (path) => writeFileSync(path, 'Not a database. '.repeat(100)), /is not a bioterm store/],
    ['database', (path) => new Database(path).exec('CREATE TABLE notes (note)'), /another program's database/],
  ])("leaves another program's %s untouched", (_, make, message) => {
    const path = newPath();
    make(path);
    const before = readFileSync(path);
    expect(() => open(path).ensure('a')).toThrow(message);
    expect(readFileSync(path)).toEqual(before);
  });

  it('opens whole in format 1', () => {
    const path = newPath();
    copyFileSync(new URL('fixtures/format-1.db', import.meta.url), path);
    const corpus = open(path).get('invented');
    expect(corpus.documents.list({ search: 'wheezing' }).map(({ document }) => document)).toEqual([
      { id: '1', pmid: '1', title: 'An invented trial', text: 'Wheezing fell.', year: 2020 },
    ]);
    expect(corpus.curation.decisions()).toEqual([{ language: 'en', form: 'wheezing', verdict: 'accepted' }]);
    expect(corpus.curation.vocabulary()).toEqual({ labels: [{ id: 'X:1', text: 'asthma', preferred: true }] });
  });
});

describe('documents', () => {
  it('hold the latest version of each paper that was not deleted, after any changes', () => {
    const store = open();
    const pmid = fc.integer({ min: 1, max: 6 }).map(String);
    const change = fc.oneof(
      fc.record({ put: fc.array(fc.tuple(pmid, fc.string({ unit: 'binary' }))) }),
      fc.record({ remove: pmid }),
    );
    const property = fc.property(fc.array(change), (changes) => {
      const corpus = store.ensure('c');
      const expected = new Map();
      for (const { put, remove } of changes) {
        if (put)
          corpus.intake.put(
            put.map(([id, text]) => paper(id, text)),
            BY_PMID,
          );
        else corpus.intake.deleteByPmid([remove]);
        put?.forEach(([id, text]) => expected.set(id, text));
        expected.delete(remove);
      }
      expect(textsOf(corpus)).toEqual([...expected.values()]);
      store.remove('c');
    });
    fc.assert(property, { seed: 7, numRuns: 30 });
  });

  it('share an id without replacing each other, unless asked to', () => {
    const corpus = open().ensure('c');
    const row = (title) => ({ id: '1', title, text: title });
    corpus.intake.put([row('First sheet'), row('Second sheet')], BY_PMID);
    expect(textsOf(corpus)).toEqual(['First sheet', 'Second sheet']);
    expect(corpus.intake.put([row('Third')], BY_PMID, { byId: true })).toMatchObject({ replaced: 1 });
    expect(textsOf(corpus)).toEqual(['Third']);
  });

  it('are not joined by a record that could be either of two', () => {
    const corpus = open().ensure('c');
    corpus.intake.put(
      ['1', '2'].map((pmid) => ({ ...paper(pmid), title: 'Same' })),
      BY_PMID,
    );
    corpus.intake.put([{ id: 'x', title: 'Same', text: 'Either.' }], BY_PMID);
    expect(textsOf(corpus)).toEqual(['Either.', 'Text 2.']);
  });

  it.each([
    ['fievre', ['La fièvre a cédé.']],
    ['HEART failure', ['Heart failure worsened.', 'Failure of the heart (NOT the lung).']],
    ['"heart failure"', ['Heart failure worsened.']],
    ['worse*', ['Heart failure worsened.']],
    ['heart NOT lung', ['Failure of the heart (NOT the lung).']],
    ['text:heart" OR (', []],
  ])('are found by %j', (search, texts) => {
    const store = open();
    const all = ['La fièvre a cédé.', 'Heart failure worsened.', 'Failure of the heart (NOT the lung).'];
    for (const name of ['c', 'other'])
      store.ensure(name).intake.put(
        all.map((text, at) => paper(`${at}`, text)),
        BY_PMID,
      );
    expect(textsOf(store.get('c'), { search })).toEqual(texts);
  });
});

describe('an analysis', () => {
  function analysed() {
    const corpus = open().ensure('c');
    corpus.intake.put([paper('1'), paper('2')], BY_PMID);
    corpus.analyses.save('v1', corpus.documents.list(), Uint8Array.of(4, 2));
    return corpus;
  }

  it('outlasts a change of journal, but not of text', () => {
    const corpus = analysed();
    corpus.intake.put([{ ...paper('1'), journal: 'J' }, paper('2', 'Corrected.')], BY_PMID);
    expect(textsOf(corpus, { unanalysed: true })).toEqual(['Corrected.']);
    const [{ id, keys }] = corpus.analyses.list('v1');
    expect([keys, corpus.analyses.load(id)]).toEqual([[1, 0], Uint8Array.of(4, 2)]);
  });

  it('gives way to another version', () => {
    const corpus = analysed();
    corpus.analyses.prune('v2');
    expect(corpus.documents.count({ unanalysed: true })).toBe(2);
  });

  it('does not count for a text that changed while it was made', () => {
    const corpus = open().ensure('c');
    corpus.intake.put([paper('1')], BY_PMID);
    const read = corpus.documents.list();
    corpus.intake.put([paper('1', 'Corrected.')], BY_PMID);
    corpus.analyses.save('v1', read, Uint8Array.of(1));
    expect(textsOf(corpus, { unanalysed: true })).toEqual(['Corrected.']);
  });
});
