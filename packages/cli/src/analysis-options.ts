import type { Document } from '@bioterm/core';
import type { AnalysisOptions } from '@bioterm/engine';
import type { EngineOptions } from './engine-options.js';
import { warn } from './terminal.js';
import { counted } from './wording.js';

const NAMED_IDS = 5;

/** The options of an analysis. Documents that it leaves out are reported as the command ends. */
export function analysisOptions({ lang }: EngineOptions): AnalysisOptions {
  const ids: string[] = [];
  const languages = new Set<string>();
  const report = (): void => {
    const named = ids.slice(0, NAMED_IDS).join(', ') + (ids.length > NAMED_IDS ? ', …' : '');
    warn(
      `left out ${counted(ids.length, 'document')} in another language ` +
        `(${[...languages].sort().join(', ')}): ${named}. Use --lang to analyse them all the same.`,
    );
  };
  const onLeftOut = ({ id }: Document, language: string): void => {
    if (ids.push(id) === 1) process.once('exit', report);
    languages.add(language);
  };
  return { language: lang, onLeftOut };
}
