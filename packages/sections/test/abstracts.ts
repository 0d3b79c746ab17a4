import { Registry } from '@bioterm/core';
import features from '@bioterm/features';

export const registry = new Registry([features]);

/** Invented, as every abstract in these tests is. */
export const TRIAL = [
  'Night cramps are common in older adults, and few treatments are known to help.',
  'We aimed to determine whether calf stretching prevents them.',
  'We randomly assigned 120 adults to nightly stretching or usual care for six weeks.',
  'Cramp frequency was recorded in a diary.',
  'Cramps were significantly less frequent in the stretching group (1.2 vs 3.4 a week, P < 0.001).',
  'No adverse events were observed.',
  'These findings suggest that stretching may be a useful treatment for night cramps.',
];

const CROPS = ['wheat', 'barley', 'maize', 'rice', 'millet', 'oats', 'rye'];

/** Field notes whose sections come in an odd order, so that only a model that learned from them can be right. */
export function fieldNotes(count: number, from = 0) {
  return Array.from({ length: count }, (_, index) => {
    const n = from + index;
    const crop = CROPS[n % CROPS.length];
    const plots = `We sowed ${crop} on ${n + 2} plots. `.repeat(1 + (n % 4));
    return {
      id: `note-${n}`,
      language: 'en',
      text: `CONCLUSION: Farmers should plant more ${crop}. METHODS: ${plots}RESULTS: The harvest of ${crop} weighed ${n} tonnes.`,
    };
  });
}

/** A document that comes split into labelled sentences. */
export function labelled(pairs: [string, string][]) {
  let start = 0;
  const sentences = pairs.map(([text, label]) => ({ label, start, end: (start += text.length + 1) - 1 }));
  return { id: 'a', language: 'en', text: pairs.map(([text]) => text).join(' '), sentences };
}
