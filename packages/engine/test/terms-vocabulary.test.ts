import { createBioterm } from '@bioterm/engine';
import { readVocabulary } from '@bioterm/formats';
import { expect, it } from 'vitest';
import { FRENCH, textsOf, withForm } from './terms-corpora.js';

const bioterm = createBioterm();
const label = (id, text, more = {}) => ({ id, text, preferred: true, ...more });
const vocabulary = {
  labels: [
    label('D1', 'Heart Failure'),
    label('D1', 'Cardiac Failure', { preferred: false }),
    label('D2', 'Hypertension'),
    label('D3', 'Anemia, Sickle Cell'),
    label('D4', 'Tumors'),
    label('D5', 'MS'),
    label('D6', 'Diuretics'),
    label('D7', 'Failure'),
    label('F1', 'Insuffisance', { language: 'fr' }),
    label('F2', 'dialyse', { language: 'en' }),
  ],
};
const documents = [
  'Diastolic heart failure follows hypertension and needs diuretics. Hypertension worsens diastolic heart failure.',
  'Cardiac failure and hypotension were seen in sickle cell anaemia. Mass spectrometry (MS) found a tumour.',
];

it.each([
  ['heart failure', { status: 'known', id: 'D1', label: 'Heart Failure' }],
  ['cardiac failure', { status: 'known', id: 'D1', label: 'Heart Failure' }],
  ['tumour', { status: 'variant', id: 'D4', label: 'Tumors' }],
  ['sickle cell anaemia', { status: 'variant', id: 'D3', label: 'Anemia, Sickle Cell' }],
  ['hypotension', { status: 'new' }],
  ['mass spectrometry', { status: 'new' }],
])('links %s', async (form, match) => {
  expect(withForm(await bioterm.terms(documents, { vocabulary }), form).match).toEqual(match);
});

it('proposes a parent by the head, and the known terms that share its sentences', async () => {
  expect(withForm(await bioterm.terms(documents, { vocabulary }), 'diastolic heart failure').relations).toEqual([
    { type: 'parent', id: 'D1', label: 'Heart Failure' },
    { type: 'related', id: 'D2', label: 'Hypertension', sentences: 2 },
    { type: 'related', id: 'D6', label: 'Diuretics', sentences: 1 },
  ]);
});

it("finds the head before a preposition, and first in French, among the language's own labels", async () => {
  const english = await bioterm.terms(['We saw hypertension in tumors.'], { vocabulary });
  expect(withForm(english, 'hypertension in tumors').relations[0]).toMatchObject({ type: 'parent', id: 'D2' });
  const french = await bioterm.terms(FRENCH, { vocabulary });
  expect(withForm(french, 'insuffisance rénale').relations[0]).toMatchObject({ type: 'parent', id: 'F1' });
  expect(withForm(french, 'dialyse').match).toEqual({ status: 'new' });
});

it('needs a vocabulary or a stored corpus to filter by', async () => {
  await expect(bioterm.terms(documents, { only: 'new' })).rejects.toThrow(/--vocabulary/);
  await expect(bioterm.terms(documents, { only: 'accepted' })).rejects.toThrow(/--corpus/);
});

it('brings back as new the labels that a curator deletes from an ontology', async () => {
  const inCorpus = `asthma, gout, psoriasis, glaucoma, lung cancer, renal failure, atrial fibrillation, cystic fibrosis,
    multiple sclerosis, Crohn's disease, type 2 diabetes, COVID-19, low back pain, acute myeloid leukemia, hepatitis B`.split(
    /,\s+/,
  );
  const deleted = [...inCorpus, 'rabies', 'scurvy', 'yaws', 'kuru', 'lupus nephritis'];
  const kept = ['cancer', 'malaria', 'peptic ulcer'];
  const ontology = (names) => {
    const stanzas = names.map((name) => `[Term]\nid: X:${name.replace(/\W/g, '')}\nname: ${name}\n`);
    return readVocabulary({ name: 'x.obo', bytes: Buffer.from(`format-version: 1.2\n\n${stanzas.join('\n')}`) });
  };
  const corpus = [...inCorpus, ...kept].map((name) => `The clinic treats adults with ${name} every week.`);
  const listed = async (names, only) =>
    textsOf(await bioterm.terms(corpus, { vocabulary: await ontology(names), only }));

  expect((await listed([...deleted, ...kept], 'known')).sort()).toEqual([...inCorpus, ...kept].sort());
  const fresh = await listed(kept, 'new');
  expect(fresh.filter((term) => deleted.includes(term) || kept.includes(term)).sort()).toEqual(inCorpus.toSorted());
  expect(fresh.slice(0, 30).filter((term) => deleted.includes(term)).length).toBeGreaterThanOrEqual(13);
});
