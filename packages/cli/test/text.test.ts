import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bioterm, scratch } from './bioterm.js';

const ABSTRACT = 'Heart failure (HF) is common. We gave aspirin.';
const records = (...texts) => texts.map((text, id) => `${JSON.stringify({ id: `d${id}`, text })}\n`).join('');
const parseLines = (lines) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** From sentences written as `word/TAG word/TAG`. */
const conllu = (...sentences) =>
  sentences
    .map((sentence) =>
      sentence.split(' ').map((word, index) => `${index + 1}\t${word.replace('/', '\t_\t')}${'\t_'.repeat(6)}\n`),
    )
    .map((lines) => `${lines.join('')}\n`)
    .join('');
const bio = (...sentences) =>
  sentences.map((sentence) => `${sentence.replaceAll(' ', '\n').replaceAll('/', '\t')}\n\n`).join('');

describe('annotate', () => {
  it('gives sentences, tokens, entities and abbreviations as JSON Lines, in input order', () => {
    const input = records(
      'Le risque du patient est faible.',
      ABSTRACT,
      'Die Behandlung der Herzinsuffizienz ist schwierig.',
    );
    const { status, stdout, stderr } = bioterm(['annotate', '-', '--format', 'jsonl'], { input });
    const [french, english, ...others] = parseLines(stdout);
    expect([status, french.language, others]).toEqual([0, 'fr', []]);
    expect(stderr).toContain('left out 1 document in another language (de): d2');
    expect(english).toMatchObject({
      id: 'd1',
      text: ABSTRACT,
      abbreviations: [{ short: 'HF', long: 'Heart failure' }],
    });
    expect(english.sentences[1].tokens[1]).toEqual({ start: 33, end: 37, tag: 'VERB', lemma: 'give' });
    expect(english.entities).toContainEqual({ start: 38, end: 45, type: 'Chemical' });
  });

  it('writes CoNLL-U that it reads back unchanged', () => {
    const { stdout } = bioterm(['annotate', '-', '--format', 'conllu'], {
      input: records(ABSTRACT, 'La dose du matin.'),
    });
    expect(stdout).toMatch(/^3-4\tdu\t.*\n3\tde\tde\tADP\t.*\n4\tle\tle\tDET\t/m);
    expect(bioterm(['annotate', '-', '--format', 'conllu'], { input: stdout }).stdout).toBe(stdout);
  });

  it('shows people the tags, entities and abbreviations', () => {
    const { stdout } = bioterm(['annotate', '-'], { input: ABSTRACT });
    expect(stdout).toContain('We/PRON gave/VERB aspirin/NOUN ./PUNCT\n');
    expect(stdout).toContain('Chemical: aspirin\n');
    expect(stdout).toContain('Abbreviations: HF = Heart failure\n');
  });
});

describe('train and evaluate', () => {
  const evaluate = (args, cwd) => JSON.parse(bioterm(['evaluate', ...args, '--format', 'json'], { cwd }).stdout);

  it("learns a user's tags, and annotates with them", () => {
    const cwd = scratch({
      'own.conllu': conllu('The/DET rats/X grew/VERB ./PUNCT', 'The/DET mice/X died/VERB ./PUNCT'),
    });
    expect(evaluate(['tagger', 'own.conllu'], cwd)).toMatchObject({
      words: 8,
      tags: 75,
      lemmas: null,
      sentences: { f: 100 },
    });
    expect(bioterm(['train', 'tagger', 'own.conllu', '-o', 'own.model'], { cwd }).status).toBe(0);
    expect(evaluate(['tagger', 'own.conllu', '--model', 'own.model'], cwd).tags).toBe(100);
    const { stdout } = bioterm(['annotate', '-', '--tagger', 'own.model'], { cwd, input: 'The dogs grew.' });
    expect(stdout).toContain('The/DET dogs/X grew/VERB');
  });

  it('scores a word that the treebank splits as one, and as none in the strict figure', () => {
    const split = `# text = IL-6 levels\n${conllu('IL/NOUN -/PUNCT 6/NUM levels/NOUN')}`;
    const scores = evaluate(['tagger', 'split.conllu'], scratch({ 'split.conllu': split }));
    expect(scores.tags).toBe(100);
    expect(scores.strictTags).toBeCloseTo((100 * 2 * 1) / (2 + 4));
  });

  it("learns a user's entity types from split tokens, and finds them in raw text", () => {
    const sentences = [
      'We/O used/O the/O XR/B-Device -/I-Device 7/I-Device today/O ./O',
      'We/O used/O the/O time/O well/O ./O',
    ];
    const cwd = scratch({ 'own.bio': bio(...sentences, ...sentences, ...sentences) });
    expect(bioterm(['evaluate', 'entities', 'own.bio'], { cwd }).stderr).toContain(
      "types (Device) are none of the model's",
    );
    expect(bioterm(['train', 'entities', 'own.bio', '-o', 'own.model'], { cwd }).status).toBe(0);
    expect(evaluate(['entities', 'own.bio', '--model', 'own.model'], cwd)).toMatchObject({ f: 100, support: 3 });
    const { stdout } = bioterm(['annotate', '-', '--entity-tagger', 'own.model'], {
      cwd,
      input: 'We used the XR-7 today.',
    });
    expect(stdout).toContain('Device: XR-7\n');
  });

  it('counts a missed entity against recall, and leaves out types that the model lacks', () => {
    const cwd = scratch({ 'test.bio': bio('Men/B-Species with/O asthma/B-Disease felt/O well/B-Disease ./O') });
    expect(evaluate(['entities', 'test.bio'], cwd)).toMatchObject({
      precision: 100,
      recall: 50,
      unscored: ['Species'],
    });
  });

  it.each([
    ['tagger', 'no tagged words'],
    ['entities', 'no labelled entities'],
  ])('refuses to train %s on text without labels, and writes no file', (kind, message) => {
    const cwd = scratch({ 'plain.txt': ABSTRACT });
    const { status, stderr } = bioterm(['train', kind, 'plain.txt', '-o', 'own.model'], { cwd });
    expect([status, existsSync(join(cwd, 'own.model'))]).toEqual([1, false]);
    expect(stderr).toContain(message);
  });

  it('names a model that is missing, cut short or of another kind', () => {
    const cwd = scratch({ 'own.conllu': conllu('Rats/NOUN grew/VERB') });
    bioterm(['train', 'tagger', 'own.conllu', '-o', 'own.model'], { cwd });
    writeFileSync(join(cwd, 'cut.model'), readFileSync(join(cwd, 'own.model')).subarray(0, 10));
    for (const [option, file, message] of [
      ['--tagger', 'absent.model', /^bioterm: Cannot read the model absent.model/],
      ['--tagger', 'cut.model', /^bioterm: cut.model cannot be used/],
      ['--entity-tagger', 'own.model', /^bioterm: own.model was made by "bioterm train tagger"/],
    ] as const) {
      const { status, stderr } = bioterm(['annotate', '-', '--quiet', option, file], { cwd, input: ABSTRACT });
      expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
    }
  });
});
