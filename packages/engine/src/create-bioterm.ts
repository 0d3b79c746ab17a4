import type { Registry } from '@bioterm/core';
import { corpusService, type CorpusService } from './corpora/service.js';
import type { BiotermOptions } from './options.js';
import { Pipeline } from './pipeline/pipeline.js';
import { sectionService, type SectionService } from './sections/service.js';
import { termService, type TermService } from './terms/service.js';
import { textService, type TextService } from './text/service.js';

export type Bioterm = TextService & SectionService & TermService & CorpusService & { readonly registry: Registry };

/** The composition root. Engines share no plugin and no state. */
export function createBioterm(options: BiotermOptions = {}): Bioterm {
  return biotermOn(new Pipeline(options));
}

export function biotermOn(pipeline: Pipeline): Bioterm {
  return {
    registry: pipeline.registry,
    ...textService(pipeline),
    ...sectionService(pipeline),
    ...termService(pipeline),
    ...corpusService(pipeline),
  };
}
