import { analyseText, annotateSegment } from '@bioterm/text';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const stages = ['lemmas', 'entities', 'abbreviations'] as const;
const FRAGMENTS = [
  ...[
    'IL-6',
    'heart failure',
    '(HF)',
    'HF',
    'asthma',
    'The',
    'et al',
    'E',
    'vs',
    "l'",
    '’s',
    'du',
    '20',
    '000',
    'İ',
    'anti-',
  ],
  ...'.. ,  ()[]"?-\n\n\r\t\u00a0\u200b\u0301',
  '\ud83d',
];
const text = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...FRAGMENTS, ' ', ' ', '. '), weight: 6 },
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    {
      maxLength: 60,
      size: 'max',
    },
  )
  .map((parts) => parts.join(''));
const language = fc.constantFrom('en', 'fr');
const visible = (string) => string.replace(/\s/g, '');

async function annotate(texts, language) {
  const documents = texts.map((text) => ({ id: '1', text }));
  const { segments } = await analyseText(documents, { language, stages });
  return { segment: segments[0], annotated: Array.from(annotateSegment(segments[0], documents), ([, found]) => found) };
}

it('loses no character, and every span slices back', async () => {
  const property = fc.asyncProperty(text, language, async (text, language) => {
    const { segment, annotated } = await annotate([text], language);
    const [{ sentences, entities, abbreviations, sections }] = annotated;
    fc.pre(!sections);
    const slices = (spans) => spans.map(({ start, end }) => text.slice(start, end));
    const tokens = slices(sentences.flatMap((sentence) => sentence.tokens));
    expect(tokens).toEqual(Array.from(segment.words, (word) => segment.forms[word]));
    expect(visible(tokens.join(''))).toBe(visible(text));
    expect(visible(slices(sentences).join(''))).toBe(visible(text));
    for (const slice of [...tokens, ...slices(sentences), ...slices(entities)])
      expect(slice).toMatch(/^\S(?:[^]*\S)?$/);
    for (const { short, long } of abbreviations)
      expect([text.includes(short), text.includes(long)]).toEqual([true, true]);
    if (text.isWellFormed()) expect(tokens.every((token) => token.isWellFormed())).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

it('finds the same in a document whatever else is in its batch, or came before', async () => {
  const property = fc.asyncProperty(
    fc.array(text, { minLength: 2, maxLength: 4 }),
    language,
    async (texts, language) => {
      const { annotated } = await annotate(texts, language);
      for (const [index, text] of texts.entries())
        expect((await annotate([text], language)).annotated).toEqual([annotated[index]]);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 150 });
});

// Work that grew with the square of the length would not end before the test's time is up.
it.each(['a', 'ab-c(d,😀'])('analyses a 5 MB line of %j without a space or full stop', async (unit) => {
  const line = unit.repeat(5e6 / unit.length);
  const { segments } = await analyseText([{ id: '1', text: line }], { stages: ['tags'], language: 'en' });
  const [{ forms, words, sentenceEnds }] = segments;
  expect([...sentenceEnds]).toEqual([line.length]);
  expect(Array.from(words, (word) => forms[word]).join('') === line).toBe(true);
});

it('parts tokens at exactly the characters that JavaScript calls blank', async () => {
  const characters = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit));
  const text = characters.map((character) => `a${character}`).join('');
  const [{ tokenStarts, tokenEnds }] = (await analyseText([{ id: '1', text }], { language: 'en' })).segments;
  const isInToken = new Uint8Array(text.length);
  tokenStarts.forEach((start, token) => isInToken.fill(1, start, tokenEnds[token]));
  expect(characters.filter((_, unit) => !isInToken[2 * unit + 1])).toEqual(characters.filter((one) => /\s/.test(one)));
});

it('finds the same after so many other words that it has forgotten the first', async () => {
  const documents = [
    { id: '1', text: 'Serum Interleukin-6 (IL-6) rose in CD4+ cells. THE MICE DIED, e.g. at 5 µg/mL.' },
  ];
  const stages = ['lemmas', 'entities'] as const;
  const analyse = async () => [...annotateSegment((await analyseText(documents, { stages })).segments[0], documents)];
  const before = await analyse();
  const words = Array.from({ length: 400_000 }, (_, number) => `w${number.toString(36)}`);
  const [{ forms }] = (await analyseText([{ id: '2', text: `${words.join(', ')} wa,` }], { language: 'en' })).segments;
  expect(forms).toEqual([words[0], ',', ...words.slice(1)]);
  expect(await analyse()).toEqual(before);
});
