import { createBioterm } from '@bioterm/engine';
import { expect, it } from 'vitest';
import { ASTHMA, FRENCH, textsOf, withForm } from './terms-corpora.js';

const bioterm = createBioterm();
const count = (documents, options = {}) => bioterm.terms(documents, { measure: 'frequency', ...options });

const FRAMES = {
  en: (form) => `We studied the ${form} in this group.`,
  fr: (form) => `Nous avons étudié ces ${form} dans ce groupe.`,
};
/** The id of the term that is each whole form, in a text of its own. */
function idsOf(language, forms) {
  const idOf = async (form) => {
    const { terms } = await count([FRAMES[language](form)], { language });
    return terms.find(({ term }) => term.toLowerCase() === form.toLowerCase()).id;
  };
  return Promise.all(forms.map(idOf));
}

it.each([
  ['en', 'heart failure', 'Heart Failure', 'HEART FAILURE', 'heart failures', 'heart-failure'],
  ['en', 'T cell', 'T-cell', 'T cells', 'T-cells'],
  ['en', 'IL-6', 'IL6', 'IL 6'],
  ['en', "Crohn's disease", 'Crohn’s disease', 'Crohn disease'],
  ['en', 'tumour', 'tumors'],
  ['en', 'oedema', 'edema'],
  ['en', 'randomised trial', 'randomized trials'],
  ['en', 'haemorrhage', 'hemorrhages'],
  ['en', 'β-blocker', 'beta-blockers', 'beta blocker'],
  ['en', 'stenosis', 'stenoses'],
  ['en', 'dose', 'doses'],
  ['en', 'disease', 'diseases'],
  ['en', 'virus', 'viruses'],
  ['en', 'artery', 'arteries'],
  ['en', 'calorie', 'calories'],
  ['en', 'headache', 'headaches'],
  ['en', 'approach', 'approaches'],
  ['en', 'bacterium', 'bacteria'],
  ['en', 'mouse', 'mice'],
  ['en', 'vertebra', 'vertebrae'],
  ['en', 'lens', 'lenses'],
  ['en', 'RCT', 'RCTs'],
  ['fr', 'lésion rénale', 'lésions rénales'],
  ['fr', 'cancer rénal', 'cancers rénaux'],
  ['fr', 'arrêt d’urgence', "arrêts d'urgence"],
  ['fr', 'patient âgé', 'patientes âgées'],
  ['fr', 'œdème aigu', 'oedèmes aigus'],
  ['fr', 'échographie', 'Echographies'],
  ['fr', 'vaisseau', 'vaisseaux'],
])('makes one term in %s of %s and %s', async (language, ...forms) => {
  expect(new Set(await idsOf(language, forms)).size).toBe(1);
});

it.each([
  ['en', 'AIDS', 'aids'],
  ['en', 'ALL', 'T-ALL'],
  ['en', 'type 1', 'type 2'],
  ['en', 'IL-12', 'IL-1'],
  ['en', 'CD4+ cells', 'CD4- cells'],
  ['en', 'basis', 'bases'],
  ['en', 'hypertension', 'hypotension'],
  ['fr', 'médecin', 'médecine'],
  ['fr', 'foie', 'fois'],
  ['fr', 'côte', 'côté'],
  ['fr', 'plante', 'plant'],
])('keeps %s %s and %s apart', async (language, ...forms) => {
  expect(new Set(await idsOf(language, forms)).size).toBe(2);
});

it('names a term by its commonest full form, and lists every form with its count', async () => {
  const list = await count([
    'Heart failure (HF) is common. HF kills. We treat HF and chronic HF.',
    'Heart Failure in Older Men',
    'We saw two heart failures in chronic heart failure.',
  ]);
  expect(withForm(list, 'HF')).toMatchObject({
    term: 'heart failure',
    frequency: 8,
    documentFrequency: 3,
    variants: [
      { text: 'HF', frequency: 4 },
      { text: 'heart failure', frequency: 3 },
      { text: 'heart failures', frequency: 1 },
    ],
  });
  expect(withForm(list, 'chronic HF').term).toBe('chronic heart failure');
});

it('keeps the case that matters', async () => {
  const list = await count([
    "IL-6 rose in COVID-19. Low back pain is common. We saw Parkinson's disease and vitamin D.",
  ]);
  expect(textsOf(list)).toEqual(
    expect.arrayContaining(['IL-6', 'COVID-19', 'low back pain', "Parkinson's disease", 'vitamin D']),
  );
});

it('counts a short form toward its meaning in each document', async () => {
  const list = await count([
    'Multiple sclerosis (MS) is disabling. MS relapses.',
    'We used mass spectrometry (MS). MS was exact. MS was quick.',
    'The MS was long.',
  ]);
  const frequencies = ['multiple sclerosis', 'mass spectrometry', 'MS'].map(
    (text) => list.terms.find(({ term }) => term === text).frequency,
  );
  expect(frequencies).toEqual([3, 4, 1]);
});

it('names a term in full even where the scope holds only its short form', async () => {
  const text = 'BACKGROUND: Tocilizumab (TCZ) blocks a receptor. RESULTS: TCZ eased pain.';
  expect(withForm(await count([text], { sections: ['results'] }), 'TCZ')).toMatchObject({
    term: 'tocilizumab',
    frequency: 1,
  });
});

it('takes any long form as a candidate', async () => {
  const list = await count([
    'We used the area under the receiver operating characteristic curve (AUROC). AUROC was high.',
  ]);
  expect(withForm(list, 'AUROC')).toMatchObject({
    term: 'area under the receiver operating characteristic curve',
    frequency: 3,
  });
});

it("groups nothing under the paper's preset but case", async () => {
  const list = await count(
    ['Heart failure (HF) and heart failure differ from heart failures in health care and healthcare.'],
    { preset: 'paper' },
  );
  const forms = ['heart failure', 'HF', 'heart failures', 'health care', 'healthcare'];
  expect(forms.map((form) => withForm(list, form).frequency)).toEqual([2, 1, 1, 1, 1]);
});

it('takes no terms from boilerplate, headings, numbers or function words', async () => {
  const texts = textsOf(await count(ASTHMA));
  expect(texts).toContain('lung function');
  expect(
    texts.filter((text) => /imaginary|rights|registr|NCT\d|background|conclusions|\b40\b|^(the|in|we)\b/i.test(text)),
  ).toEqual([]);
});

it('takes neither a percentage nor an initial for a name', async () => {
  const texts = textsOf(await count(['We saw S. aureus in type 2 diabetes (CI 95%: 1-2).']));
  expect(texts).toEqual(expect.arrayContaining(['S. aureus', 'type 2']));
  expect(texts.filter((text) => /95|^S\.$/.test(text))).toEqual([]);
});

it('ranks each language on its own, the larger first', async () => {
  const list = await count([...FRENCH, ...ASTHMA], { top: 2 });
  expect(list.documents).toBe(5);
  expect(list.terms.map(({ language, rank }) => language + rank)).toEqual(['en1', 'en2', 'fr1', 'fr2']);
  const french = await count(FRENCH);
  expect(withForm(french, 'asthme').frequency).toBe(2);
  expect(withForm(french, 'IR')).toMatchObject({ term: 'insuffisance rénale', frequency: 4 });
});

it('counts awkward words like any other', async () => {
  const text =
    'The constructor met 🙂 the __proto__ gene in İstanbul. The constructor left the __proto__ gene in İstanbul.';
  const list = await count([text], { examples: 2, language: 'en', preset: 'paper' });
  for (const form of ['constructor', 'İstanbul', '__proto__ gene']) {
    const { frequency, examples } = list.terms.find(
      ({ term }) => term.includes(form.replace('__', '')) && term.length <= form.length,
    );
    expect(frequency).toBe(2);
    for (const { mentions } of examples) expect(form).toContain(text.slice(mentions[0].start, mentions[0].end));
  }
});

it('finds the same terms in hard-wrapped text', async () => {
  const text = ASTHMA.map((document) =>
    document.text
      .replace(/[A-Z ]+: |©.*/g, ' ')
      .replace(/ +/g, ' ')
      .trim(),
  ).join(' ');
  const wrapped = text.replace(/(.{1,78}) /g, '$1\n');
  expect(wrapped).toContain('\n');
  expect(await bioterm.terms([wrapped])).toEqual(await bioterm.terms([text]));
});

it('gives a term the same id in any corpus', async () => {
  const [one, other] = await Promise.all([count(['We saw tumours.']), count(['A benign tumor grew.'])]);
  expect(withForm(one, 'tumours').id).toBe(withForm(other, 'tumor').id);
  expect(withForm(one, 'tumours').id).toBe('en-54a6c48fc43fd43b');
});
