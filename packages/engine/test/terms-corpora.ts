/** A document of tagged sentences, which `|` separates. Every word is a noun unless it is written `word/TAG`. */
export function tagged(id: string, source: string) {
  let text = '';
  const sentences = source.split('|').map((sentence) => {
    const tokens = sentence
      .trim()
      .split(' ')
      .map((token) => {
        const [word, tag = 'NOUN'] = token.split('/');
        text += `${word} `;
        return { start: text.length - word.length - 1, end: text.length - 1, tag };
      });
    return { start: tokens[0].start, end: tokens.at(-1)!.end, tokens };
  });
  return { id, text, sentences };
}

export const LENSES = [
  tagged('d1', 'soft/ADJ contact lens | soft/ADJ contact lens | contact lens'),
  tagged('d2', 'contact lens | cornea | cornea'),
  tagged('d3', 'cornea | ulcer'),
  tagged('d4', 'ulcer | pain | pain | pain'),
  tagged('d5', 'tear film'),
];

export const LENS_OPTIONS = {
  language: 'en',
  patterns: [
    { tags: ['NOUN'], count: 6 },
    { tags: ['NOUN', 'NOUN'], count: 3 },
    { tags: ['ADJ', 'NOUN', 'NOUN'], count: 1 },
  ],
};

/** Invented abstracts. */
export const ASTHMA = [
  {
    id: 'a',
    year: 2019,
    title: 'Inhaled Corticosteroids in Severe Asthma',
    text: 'BACKGROUND: Severe asthma is common in children. METHODS: We gave inhaled corticosteroids (ICS) to 40 patients. RESULTS: ICS improved lung function. CONCLUSIONS: Lung function responds to ICS in severe asthma.',
  },
  {
    id: 'b',
    year: 2023,
    title: 'Dupilumab for eosinophilic asthma',
    text: 'BACKGROUND: Eosinophilic asthma resists inhaled corticosteroids. METHODS: We measured lung function by spirometry. RESULTS: Dupilumab reduced exacerbations. Dupilumab lowered the eosinophil count. © 2023 Imaginary Press Ltd. All rights reserved.',
  },
  {
    id: 'c',
    year: 2024,
    title: 'Exacerbations after dupilumab',
    text: 'BACKGROUND: Severe asthma causes exacerbations. RESULTS: Dupilumab had no effect on mortality. TRIAL REGISTRATION: Fictional registry number NCT01234567.',
  },
];

export const FRENCH = [
  {
    id: 'f1',
    text: "L'insuffisance rénale (IR) est une maladie grave. Chez ces patients, l'IR aggrave l'asthme et un asthme aggrave l'anémie.",
  },
  {
    id: 'f2',
    text: 'Les insuffisances rénales sont fréquentes dans le diabète, et la dialyse est alors le seul traitement.',
  },
];

export const textsOf = ({ terms }) => terms.map(({ term }) => term);

/** The term that has this form. */
export const withForm = ({ terms }, form: string) =>
  terms.find(({ variants }) => variants.some(({ text }) => text === form));
