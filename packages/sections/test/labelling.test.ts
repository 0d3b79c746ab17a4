import { labelBatch, labelledDocuments } from '@bioterm/sections';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { registry, TRIAL } from './abstracts.js';

async function label(inputs, options = {}) {
  const documents = inputs.map((input, id) => ({
    id: String(id),
    ...(typeof input === 'string' ? { text: input } : input),
  }));
  return labelledDocuments(documents, await labelBatch(documents, registry, options));
}
const sentencesOf = async (input, options = {}) => (await label([input], options))[0].sentences;
const column = async (key, input, options = {}) => (await sentencesOf(input, options)).map((sentence) => sentence[key]);

const SECTIONS = ['BACKGROUND', 'OBJECTIVE', 'METHODS', 'METHODS', 'RESULTS', 'RESULTS', 'CONCLUSIONS'];
const TAGS = ['O', 'O', 'O', 'O', 'B-RS', 'I-RS', 'I-RS'];

describe('the shipped models', () => {
  it.each([undefined, 'Stretching for night cramps'])('label a trial with the title %s', async (title) => {
    expect(await column('section', { title, text: TRIAL.join(' ') })).toEqual(SECTIONS);
    expect(await column('tag', { title, text: TRIAL.join(' ') })).toEqual(TAGS);
  });

  it('label French', async () => {
    const text = `Les crampes nocturnes sont fréquentes chez les personnes âgées. L’objectif de cette étude était
      d’évaluer l’effet des étirements. Nous avons mené un essai randomisé pendant six semaines. Les crampes étaient
      significativement moins fréquentes dans le groupe traité (12 % contre 34 %, p < 0,001). Ces résultats suggèrent
      que les étirements pourraient être proposés en première intention.`;
    expect(await column('section', text)).toEqual(['BACKGROUND', 'OBJECTIVE', 'METHODS', 'RESULTS', 'CONCLUSIONS']);
  });

  it('find no results in a protocol', async () => {
    const plan = 'We will randomly assign 120 adults to stretching or usual care. Cramps will be recorded in a diary.';
    expect(
      await column('tag', `${TRIAL[0]} This trial aims to determine whether stretching helps. ${plan}`),
    ).not.toContain('B-RS');
  });

  it('give tags and no sections as the paper does', async () => {
    const sentences = await sentencesOf(TRIAL.join(' '), { model: 'paper' });
    expect(sentences.map(({ tag }) => tag)).toEqual(TAGS);
    expect(sentences.every(({ section }) => section === null)).toBe(true);
  });

  it('leave out a document in a language that the model does not know', async () => {
    const documents = [
      { id: '1', text: 'Les crampes étaient moins fréquentes chez les patients qui ont été traités.' },
    ];
    expect((await labelBatch(documents, registry, { model: 'paper' })).leftOut).toEqual([
      { document: 0, language: 'fr' },
    ]);
  });
});

describe('headings', () => {
  const misleading = `RESULTS: ${TRIAL[0]} METHODS: ${TRIAL[4]}`;

  it.each(['default', 'paper'])('win over the %s model', async (model) => {
    expect(await sentencesOf(misleading, { model })).toMatchObject([
      { text: TRIAL[0], tag: 'B-RS', source: 'heading', probability: 1 },
      { text: TRIAL[4], tag: 'O', source: 'heading', probability: 1 },
    ]);
  });

  it('never reach a feature', async () => {
    const hidden = await column('probability', misleading, { ignoreHeadings: true });
    expect(hidden).toEqual(await column('probability', `${TRIAL[0]} ${TRIAL[4]}`));
  });

  it('leave the model to choose among the sections that a mixed one names', async () => {
    const sentences = await sentencesOf(`METHODS AND RESULTS: ${TRIAL.slice(0, 6).join(' ')} CONCLUSIONS: ${TRIAL[6]}`);
    expect(sentences.map(({ section }) => section)).toEqual(['METHODS', 'METHODS', ...SECTIONS.slice(2)]);
    expect(sentences.map(({ source }) => source)).toEqual([...Array(6).fill('model'), 'heading']);
  });

  it("fall back on the publisher's category", async () => {
    const sections = [{ heading: 'SO WHAT?', category: 'CONCLUSIONS', start: 0, end: TRIAL[2].length }];
    expect(await column('section', { text: TRIAL[2], sections })).toEqual(['CONCLUSIONS']);
  });

  it.each(['Background: ', 'SUMMARY: ', 'Abstract: Background: '])(
    'do not give a whole abstract to %j',
    async (lead) => {
      expect(await column('tag', lead + TRIAL.join(' '))).toEqual(TAGS);
    },
  );
});

it.each([' © 2020 Elsevier Ltd. All rights reserved.', ' TRIAL REGISTRATION: NCT01234567.'])(
  'takes %j for OTHER and is not swayed by it',
  async (line) => {
    const sentences = await sentencesOf(TRIAL.join(' ') + line);
    expect(sentences.slice(0, TRIAL.length)).toEqual(await sentencesOf(TRIAL.join(' ')));
    expect(new Set(sentences.slice(TRIAL.length).map(({ section, tag }) => `${section} ${tag}`))).toEqual(
      new Set(['OTHER O']),
    );
  },
);

it('labels texts far longer than an abstract, and none at all', async () => {
  const [long, endless, empty] = await label(
    [`${TRIAL.join(' ')} `.repeat(150), 'pain '.repeat(50_000), { title: 'Cramps', text: '' }],
    { language: 'en' },
  );
  expect([long, endless, empty].map(({ sentences }) => sentences.length)).toEqual([1050, 1, 0]);
  expect([...long.sentences, ...endless.sentences].every(({ probability }) => probability > 0)).toBe(true);
});

it('gives a document the same labels in any company, with tags that follow its sections', async () => {
  const pieces = fc.array(fc.constantFrom(...TRIAL, 'RESULTS:', 'Methods and results:', '© 2020.', '?'), {
    maxLength: 40,
  });
  const texts = fc.array(
    pieces.map((some) => some.join(' ')),
    { minLength: 1, maxLength: 25 },
  );
  const property = fc.asyncProperty(texts, async (batch) => {
    const { text, sentences } = (await label(batch, { language: 'en' })).at(-1)!;
    expect(sentences).toEqual(await sentencesOf(text, { language: 'en' }));
    const found = sentences.map(({ section }) => section === 'RESULTS' || section === 'CONCLUSIONS');
    expect(sentences.map(({ tag }) => tag)).toEqual(
      found.map((is, at) => (is ? (found[at - 1] ? 'I-RS' : 'B-RS') : 'O')),
    );
    for (const sentence of sentences) expect(text.slice(sentence.start, sentence.end)).toBe(sentence.text);
  });
  await fc.assert(property, { seed: 4, numRuns: 30 });
});
