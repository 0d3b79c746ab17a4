import type { Plugin } from '@bioterm/core';
import { harmonic } from './combiners/harmonic.js';
import { nested } from './combiners/nested.js';
import { product } from './combiners/product.js';
import { vote } from './combiners/vote.js';
import { comboBasic } from './measures/combo-basic.js';
import { frequency } from './measures/frequency.js';
import { keyTerms } from './measures/key-terms.js';
import { keyness } from './measures/keyness.js';
import { lidfValue } from './measures/lidf-value.js';
import { paperMeasures } from './measures/paper-measures.js';
import { patternIdf } from './measures/pattern-idf.js';
import { residualIdf } from './measures/residual-idf.js';
import { weirdness } from './measures/weirdness.js';
import { average } from './merges/average.js';
import { max } from './merges/max.js';
import { sum } from './merges/sum.js';
import { okapi } from './weightings/okapi.js';
import { tfidf } from './weightings/tfidf.js';

export default {
  name: '@bioterm/measures',
  measures: [frequency, ...paperMeasures, lidfValue, patternIdf, comboBasic, residualIdf, weirdness, keyness, keyTerms],
  weightings: [okapi, tfidf],
  merges: [max, sum, average],
  combiners: [harmonic, nested, product, vote],
} satisfies Plugin;
