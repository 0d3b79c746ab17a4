import type { Merge } from '@bioterm/core';

export const max: Merge = {
  name: 'max',
  description: "The term's highest weight in any document",
  merge: (ascending) => ascending[ascending.length - 1],
};
