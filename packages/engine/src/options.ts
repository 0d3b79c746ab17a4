import type { Plugin } from '@bioterm/core';
import type { ModelSource } from './model-file.js';

export interface BiotermOptions {
  /** Plugin objects, or what `loadPlugin` returns. */
  plugins?: readonly Plugin[];
  /** The most threads to use, the calling one included. Small inputs use only that one. */
  threads?: number;
  /** The `redis://` address of a queue. Text is then analysed by the workers that serve it. */
  queue?: string;
  /** From `trainSections`. In its languages it takes the default model's place: for scopes and stored corpora too. */
  sectionModel?: ModelSource;
}
