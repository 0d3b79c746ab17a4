import fc from 'fast-check';
import { expect, it } from 'vitest';
import { passages } from '../src/documents/passages.js';
import { pieces } from '../src/parts/pieces.js';

const span = fc.tuple(fc.nat(40), fc.nat(8)).map(([start, size]) => ({ start, end: start + size + 1 }));

it('highlights by offsets into the whole field, and never changes the text', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(10), fc.array(span), (field, from, spans) => {
      const cut = pieces(field.slice(from), from, spans);
      expect(cut.map(({ text }) => text).join('')).toBe(field.slice(from));
      for (const { text, span } of cut) if (span) expect(text).toBe(field.slice(span.start, span.end));
    }),
    { seed: 1 },
  );
  expect(pieces('mild asthma.', 10, [{ start: 15, end: 21 }]).map(({ text }) => text)).toEqual([
    'mild ',
    'asthma',
    '.',
  ]);
});

it('groups sentences by section, with each heading in the passage that it opens', () => {
  const text = 'AIM: One. Two. RESULTS: Three. ©';
  const sentences = [
    { start: 5, end: 9, section: 'OBJECTIVE' },
    { start: 10, end: 14, section: 'OBJECTIVE' },
    { start: 24, end: 30, section: 'RESULTS' },
  ];
  const cut = (given) => passages(text.length, given).map(({ start, end }) => text.slice(start, end));
  expect(cut(sentences)).toEqual(['AIM: One. Two.', ' RESULTS: Three. ©']);
  expect(cut([])).toEqual([text]);
});
