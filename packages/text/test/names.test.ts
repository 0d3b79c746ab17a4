import { describe, expect, it } from 'vitest';
import { analyse } from './analyse.js';

describe('abbreviations', () => {
  it.each([
    ['heart rate (HR) and blood pressure (BP)', 'HR = heart rate', 'BP = blood pressure'],
    ['in malignant melanoma (MM)', 'MM = malignant melanoma'],
    ['with CKD (chronic kidney disease)', 'CKD = chronic kidney disease'],
    ['a risk (odds ratio [OR], 1.2; confidence interval, CI)', 'OR = odds ratio', 'CI = confidence interval'],
    ['we ran polymerase chain reactions (PCRs; n = 4)', 'PCRs = polymerase chain reactions'],
    ['a three-dimensional (3D) image', '3D = three-dimensional'],
    ['levels of gamma interferon (IFN-γ)', 'IFN-γ = gamma interferon'],
    ['non-high-density lipoprotein (HDL) cholesterol', 'HDL = high-density lipoprotein'],
    ['après un accident vasculaire cérébral (AVC)', 'AVC = accident vasculaire cérébral'],
    ['selon l’OMS (Organisation mondiale de la santé)', 'OMS = Organisation mondiale de la santé'],
    ['chez l’enfant, l’électroencéphalogramme (EEG) est utile', 'EEG = électroencéphalogramme'],
    ['at older ages (Olsen et al., 2003)'],
    ['the signal(s) in patients (p < 0.05) were weak (Fig. 2)'],
    ['a rise in blood pressure (BP'],
  ])('%s', async (text, ...pairs) => {
    expect((await analyse(text)).abbreviations).toEqual(pairs);
  });
});

describe('entities', () => {
  const entitiesOf = async (input) => (await analyse(input, { stages: ['entities'] })).entities;

  it('finds genes, diseases and chemicals, inside tokens too', async () => {
    expect(await entitiesOf('Mutations in the BRCA1 gene raise the risk of cisplatin-induced renal failure.')).toEqual([
      'BRCA1/Gene',
      'cisplatin/Chemical',
      'renal failure/Disease',
    ]);
  });

  it('gives a short form the type of its long form, throughout the document', async () => {
    const text = (long) => `We studied ${long} (MS) in adults. MS was rare.`;
    expect(await entitiesOf(text('multiple sclerosis'))).toEqual([
      'multiple sclerosis/Disease',
      'MS/Disease',
      'MS/Disease',
    ]);
    expect(await entitiesOf(text('mass spectrometry'))).toEqual([]);
  });

  it("keeps a title's entities apart from those of the text", async () => {
    const { segment, entities } = await analyse(
      { title: 'Aspirin and asthma', text: 'We treated hypertension.' },
      { stages: ['entities'] },
    );
    expect(segment.entities!.types).toEqual(['Chemical', 'Disease', 'Disease']);
    expect(entities).toEqual(['hypertension/Disease']);
  });

  it('finds none in French', async () => {
    expect(await entitiesOf('Le cancer du sein est fréquent.')).toEqual([]);
  });
});
