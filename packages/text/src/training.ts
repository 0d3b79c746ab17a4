// What the scripts that rebuild and score the shipped models need. It is no stable interface.
export { encodeGazetteer, nameKey } from './entities/gazetteer.js';
export { learnLemmaRules, type LemmaExample } from './lemmas/lemma-rules.js';
export { encodeLexicon, UsualCase, type LexiconEntry } from './lexicon/lexicon.js';
export { compareSets } from './scores.js';
export { MODEL_FOLDER } from './shipped-model.js';
