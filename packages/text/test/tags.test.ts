import { VERB_FORMS } from '@bioterm/core';
import { analyseText, detectLanguage } from '@bioterm/text';
import { describe, expect, it } from 'vitest';
import { analyse } from './analyse.js';

describe('tags and lemmas', () => {
  it.each([
    ['IL-6 rose in COVID-19.', 'NOUN VERB ADP NOUN PUNCT', 'IL-6 rise in COVID-19 .'],
    [
      'These data show that mice were given two SNPs.',
      'DET NOUN VERB SCONJ NOUN AUX VERB NUM NOUN PUNCT',
      'these data show that mouse be give two SNP .',
    ],
    [
      'We went to Boston to study metastases.',
      'PRON VERB ADP PROPN PART VERB NOUN PUNCT',
      'we go to Boston to study metastasis .',
    ],
    [
      'L’asthme des enfants a été traité par les hôpitaux régionaux.',
      'DET NOUN ADP NOUN AUX AUX VERB ADP DET NOUN ADJ PUNCT',
      'le asthme de enfant avoir être traiter par le hôpital régional .',
    ],
    ['Etude des lésions rénales', 'NOUN ADP NOUN ADJ', 'étude de lésion rénal'],
  ])('%s', async (text, tags, lemmas) => {
    expect(await analyse(text)).toMatchObject({ tags, lemmas });
  });

  it.each([
    'Effects of aspirin on chronic heart failure',
    'Effects of Aspirin on Chronic Heart Failure',
    'EFFECTS OF ASPIRIN ON CHRONIC HEART FAILURE',
  ])('is not misled by the case of %j', async (text) => {
    expect(await analyse(text)).toMatchObject({
      tags: 'NOUN ADP NOUN ADP ADJ NOUN NOUN',
      lemmas: 'effect of aspirin on chronic heart failure',
    });
  });

  it.each([
    ['en', 'soft contact lens', 'ADJ NOUN NOUN'],
    ['en', 'Blood Tests', 'NOUN NOUN'],
    ['en', 'low back pain', 'ADJ NOUN NOUN'],
    ['fr', 'insuffisance rénale aiguë', 'NOUN ADJ ADJ'],
  ])('tags the bare phrase %s: %s', async (language, text, tags) => {
    expect((await analyse(text, { language })).tags).toBe(tags);
  });

  it('tells verb forms apart', async () => {
    const { segment } = await analyse('They died after being treated, suggesting harm.');
    const formOf = (token) => VERB_FORMS[segment.verbForms![token]];
    expect([0, 1, 4, 6].map(formOf)).toEqual(['NONE', 'PAST', 'PAST_PARTICIPLE', 'PRESENT_PARTICIPLE']);
  });

  it('gives a French contraction its words, but not the article that looks like one', async () => {
    const [{ tokens }] = (await analyse('Nous avons observé des lésions du foie.')).annotated.sentences;
    expect(tokens.map(({ parts }) => parts?.map(({ form }) => form).join(' ')).filter(Boolean)).toEqual(['de le']);
  });

  it('runs no stage that is not asked for', async () => {
    const { segment } = await analyse('Heart failure (HF) is common.', { stages: [] });
    expect([segment.tags, segment.lemmas, segment.entities, segment.abbreviations].filter(Boolean)).toEqual([]);
  });
});

describe('languages', () => {
  it.each([
    ['en', 'IL-6 rose in COVID-19.'],
    ['en', 'Staphylococcus aureus, Pseudomonas aeruginosa and Klebsiella pneumoniae in vitro'],
    ['en', 'TNF-α, IL-1β, IFN-γ'],
    ['en', ''],
    ['fr', 'Insuffisance cardiaque'],
    ['fr', 'TRAITEMENT DE LA DOULEUR'],
    ['es', 'Se incluyeron 120 pacientes con insuficiencia cardíaca. La mortalidad fue mayor en el grupo de control.'],
    ['de', 'Die Behandlung der Herzinsuffizienz bei älteren Patienten'],
    ['nl', 'Het doel van dit onderzoek was de effecten van de behandeling te meten, of dat nu nodig is of niet.'],
    ['zh', '心力衰竭的治疗'],
  ])('%s: %s', async (language, text) => {
    expect(await detectLanguage({ id: '1', text })).toBe(language);
  });

  it("heeds a record's language only where the text leaves doubt", async () => {
    expect(await detectLanguage({ id: '1', text: 'IL-6', language: 'fr' })).toBe('fr');
    expect(await detectLanguage({ id: '1', text: 'The risk of stroke fell.', language: 'fr' })).toBe('en');
  });

  const mixed = ['Le risque est faible.', 'Die Behandlung der Herzinsuffizienz ist schwierig.', 'The risk is low.'].map(
    (text, id) => ({ id: String(id), text }),
  );

  it('gives a segment for each language, and reports what it leaves out', async () => {
    const { segments, leftOut } = await analyseText(mixed);
    expect(segments.map(({ language, documents }) => [language, ...documents])).toEqual([
      ['en', 2],
      ['fr', 0],
    ]);
    expect(leftOut).toEqual([{ document: 1, language: 'de' }]);
  });

  it('obeys a forced language, and names the choices for an unknown one', async () => {
    expect((await analyseText(mixed, { language: 'fr' })).segments[0].documents).toHaveLength(3);
    await expect(analyseText(mixed, { language: 'de' })).rejects.toThrow('Choose from: en, fr');
  });
});
