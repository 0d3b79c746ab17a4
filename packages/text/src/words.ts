// What @bioterm/terms shares with this package for work on words. It is no stable interface.
export { UNLISTED, WordTable } from './attributes/word-table.js';
export { concatenate } from './concatenate.js';
export { hashText, mix } from './hash.js';
export { Kernel } from './kernel.js';
export { wordSet } from './languages/language.js';
export { HashedTable } from './lexicon/hashed-table.js';
export { loadLexicon, type Lexicon } from './lexicon/lexicon.js';
export { remember } from './remember.js';
export { shippedModel } from './shipped-model.js';
export { metadataOf } from './trained-model.js';
export { fold, normalise, unaccented } from './tokens/fold.js';
