import { createBioterm } from '@bioterm/engine';
import { expect, it } from 'vitest';

it('annotates alike on one thread and on two, with a model given as bytes', async () => {
  const single = createBioterm({ threads: 1 });
  const tagger = await single.trainTagger(await single.annotate('Rats with asthma grew. The dose rose.'));
  // Enough documents for a second thread to start.
  const texts = Array.from({ length: 32_000 }, (_, dose) => `Rats with asthma (n = ${dose}) grew.`);
  const expected = JSON.stringify(await single.annotate(texts, { tagger }));
  expect(JSON.parse(expected)[31_999].sentences[0].tokens[0]).toEqual({ start: 0, end: 4, tag: 'NOUN', lemma: 'rat' });
  expect(JSON.stringify(await createBioterm({ threads: 2 }).annotate(texts, { tagger })) === expected).toBe(true);
});

it('outlines documents in any language', async () => {
  const outlined = [];
  const texts = ['METHODS: We fed rats. RESULTS: They grew.', 'Die Behandlung der Herzinsuffizienz ist schwierig.'];
  for await (const { language, sections } of createBioterm().outline(texts))
    outlined.push([language, sections?.length]);
  expect(outlined).toEqual([
    ['en', 2],
    ['de', undefined],
  ]);
});
