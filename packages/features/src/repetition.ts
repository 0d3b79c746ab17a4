import type { DocumentView, Feature } from '@bioterm/core';
import { join } from './codes/join.js';
import { stemCode } from './codes/stem-code.js';
import { onceForEach } from './once-for-each.js';

const [IN_TITLE, IN_FIRST, IN_PREVIOUS, IN_EARLIER, IN_LATER, IN_LAST] = [0, 1, 2, 3, 4, 5];
const KINDS = 6;
const LEVELS = 6;

/** Per sentence: how many long words it has, then how many of them recur in each kind of place. */
const countRepeats = onceForEach(({ title, sentences }: DocumentView): Uint32Array => {
  const stems = sentences.map((sentence) => sentence.codes(stemCode));
  const places = new Map<number, { first: number; last: number; latest: number; inTitle: boolean }>();
  stems.forEach((codes, index) => {
    for (const code of codes) {
      if (code === 0) continue;
      const place = places.get(code);
      if (place) place.last = index;
      else places.set(code, { first: index, last: index, latest: -2, inTitle: false });
    }
  });
  for (const sentence of title) {
    for (const code of sentence.codes(stemCode)) {
      const place = places.get(code);
      if (place) place.inTitle = true;
    }
  }
  const counts = new Uint32Array(stems.length * (KINDS + 1));
  stems.forEach((codes, index) => {
    const row = index * (KINDS + 1) + 1;
    for (const code of codes) {
      const place = code === 0 ? undefined : places.get(code);
      if (!place || place.latest === index) continue;
      counts[row - 1]++;
      if (place.inTitle) counts[row + IN_TITLE]++;
      if (place.first === 0) counts[row + IN_FIRST]++;
      if (place.latest === index - 1) counts[row + IN_PREVIOUS]++;
      if (place.first < index) counts[row + IN_EARLIER]++;
      if (place.last > index) counts[row + IN_LATER]++;
      if (place.last === stems.length - 1) counts[row + IN_LAST]++;
      place.latest = index;
    }
  });
  return counts;
});

/** Methods bring new words, results repeat them, and conclusions return to those of the title and the opening. */
export const repetition: Feature = {
  name: 'repetition',
  description: 'The share of its words that recur in the title and in other parts of the abstract',
  extract({ document, index }, emit) {
    const counts = countRepeats(document);
    const row = index * (KINDS + 1);
    for (let kind = document.title.length > 0 ? IN_TITLE : IN_FIRST; kind < KINDS; kind++) {
      emit(join(kind + 1, Math.ceil((LEVELS * counts[row + 1 + kind]) / (counts[row] + 1))));
    }
  },
};
