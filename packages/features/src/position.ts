import type { Feature } from '@bioterm/core';

/** Lin et al.: ⌈10·s/S⌉ for sentence s of S. */
export const position: Feature = {
  name: 'position',
  description: 'The tenth of the abstract that the sentence is in',
  extract: ({ index, document }, emit) => emit(Math.ceil((10 * (index + 1)) / document.sentences.length)),
};
