// What the scripts that rebuild the shipped models need. It is no stable interface.
export { keyingOf } from './keys/key-of.js';
export { languageOf } from './languages/index.js';
export { MODEL_FOLDER } from './models.js';
export { describeTerms } from './termhood/describe-terms.js';
export { fitTermhood, type Example } from './termhood/fit-termhood.js';
export { FACTS, stemHash, wordHash } from './termhood/knowledge.js';
export { uninvert } from './vocabulary/uninvert.js';
