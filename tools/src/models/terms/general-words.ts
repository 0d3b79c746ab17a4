import { keyingOf, languageOf } from '@bioterm/terms/training';
import { HashedTable, hashText } from '@bioterm/text/words';
import { decode } from '@msgpack/msgpack';
import { readBytes } from '../../data.js';

/** Rarer words are left out, which keeps about 50,000. */
const LOWEST_ZIPF = 2.4;

/** Each key's frequency in general language, summed over its forms, in quarters of the Zipf scale. */
export function generalWords(data: string, language: string): Uint8Array {
  const file = readBytes(data, `terms/frequency/wordfreq-large_${language}.msgpack.gz`);
  // After a header, list k holds the words whose frequency is 10^(-k/100).
  const [, ...lists] = decode(file) as string[][];
  const keying = keyingOf(languageOf(language));
  const frequencies = new Map<string, number>();
  lists.forEach((words, k) => {
    for (const word of words) {
      // The list has French elisions without their apostrophe.
      const { text } = keying(language === 'fr' && /^[dl]$/.test(word) ? `${word}'` : word);
      frequencies.set(text, (frequencies.get(text) ?? 0) + 10 ** (-k / 100));
    }
  });
  const zipfs = Array.from(frequencies, ([key, frequency]) => [hashText(key), 9 + Math.log10(frequency)]);
  return HashedTable.encode(
    zipfs.filter(([, zipf]) => zipf >= LOWEST_ZIPF).map(([hash, zipf]) => [hash, Math.round(4 * zipf)]),
  );
}
