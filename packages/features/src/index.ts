import type { Plugin } from '@bioterm/core';
import { layout } from './layout.js';
import { namedEntity } from './named-entity.js';
import { opening } from './opening.js';
import { phrasing } from './phrasing.js';
import { position } from './position.js';
import { repetition } from './repetition.js';
import { stems } from './stems.js';
import { wordFrequency } from './word-frequency.js';
import { wordPairs } from './word-pairs.js';
import { words } from './words.js';

const plugin: Plugin = {
  name: 'features',
  features: [position, namedEntity, wordFrequency, layout, words, wordPairs, stems, opening, phrasing, repetition],
};

export default plugin;
