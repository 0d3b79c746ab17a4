import plugin from '@bioterm/features';
import { expect, it } from 'vitest';

/** Views of sentences whose words are set apart by spaces, and whose entities by square brackets. */
function abstractOf(texts: string[], title?: string) {
  const view = (text: string, index: number) => {
    const words = text.replace(/[[\]]/g, '').split(' ');
    const entities = [...text.matchAll(/\[(.*?)\]/g)].map(([, name]) => ({ text: name }));
    return { text, words, index, entities, document, codes: (code) => Int32Array.from(words, (word) => code(word)) };
  };
  const document = { title: [], sentences: [] };
  return Object.assign(document, { title: title ? [view(title, 0)] : [], sentences: texts.map(view) });
}

/** What a feature emits for each sentence. */
function attributes(name: string, texts: string[], { title, fitted }: { title?: string; fitted?: unknown } = {}) {
  const feature = plugin.features.find((entry) => entry.name === name);
  return abstractOf(texts, title).sentences.map((sentence) => {
    const emitted = [];
    feature.extract(sentence, (attribute) => emitted.push(attribute), fitted);
    return emitted;
  });
}

it('position is ⌈10·s/S⌉', () => {
  expect(attributes('position', Array(7).fill('a'), { title: 'b' }).flat()).toEqual([2, 3, 5, 6, 8, 9, 10]);
});

it('named-entity counts mentions of the title’s entities, whatever their case and hyphens', () => {
  const texts = ['[TP53] fell', '[il2] rose', '[IL 2] [IL‐2] [IL-2] [Il-2]'];
  expect(attributes('named-entity', texts, { title: 'On [IL-2]' })).toEqual([[0], ['shared', 1], ['shared', 3]]);
});

it('word-frequency is one indicator', () => {
  const fitted = [{ word: 'higher' }, { word: 'lower' }];
  expect(attributes('word-frequency', ['Higher or lower', 'highest'], { fitted })).toEqual([['cue'], []]);
});

it.each([
  ['words', 'Pain fell 3.5 points', 'pain FELL 12 points', 'pain rose 12 points'],
  ['word-pairs', 'pain fell', 'Pain fell', 'fell pain'],
  ['stems', 'evaluated results', 'évaluer résultats', 'examined results'],
  ['opening', 'We found that pain fell', 'We found that rats slept', 'We asked that pain fell'],
  ['phrasing', 'rats were weighed', 'cells were washed', 'cells are washed'],
])('%s treats %j like %j and unlike %j', (name, ...texts) => {
  const [first, alike, unlike] = attributes(name, texts, { fitted: ['were', 'are'] });
  expect(first).toEqual(alike);
  expect(first).not.toEqual(unlike);
});

it('repetition tells a sentence that returns to the title from one that does not', () => {
  const [echo, fresh] = ['Night cramps', 'Morning nausea'].map(
    (title) => attributes('repetition', ['cramps eased'], { title })[0],
  );
  expect(echo.filter((attribute) => !fresh.includes(attribute))).toHaveLength(1);
});

// A saved model finds its weights by these numbers, so they can never change.
it('keeps its codes', () => {
  const names = ['layout', 'words', 'word-pairs', 'stems', 'opening', 'phrasing', 'repetition'];
  const codes = names.map((name) =>
    attributes(name, ['Cramps eased 3.5'], { fitted: ['0'] })
      .flat()
      .join(' '),
  );
  expect(codes).toMatchInlineSnapshot(`
    [
      "-606068841 -1195360063 -1818206523 1803581456",
      "1179035503 -1817198841 -874510745",
      "1511401479 -1467297331",
      "67056224 -1817198841",
      "272208829 -639213149 -1087030868",
      "-619841539 -214233912",
      "-1145027206 -1818206523 1870691932 1264623091 591443774",
    ]
  `);
});
