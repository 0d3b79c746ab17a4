import { WordTable } from '@bioterm/text/words';
import type { Judgement } from '../candidates/candidate-segment.js';
import type { Entries } from '../candidates/dictionary.js';
import type { Found } from '../candidates/find-occurrences.js';
import type { Language } from '../languages/language.js';
import type { TermsKernel } from '../terms-kernel.js';
import type { Knowledge } from './knowledge.js';
import { profileOf } from './word-profile.js';

/** Weighs each occurrence of a segment by its words and those around it, and tells how frequent they are elsewhere. */
export class Judge {
  private readonly profiles: WordTable;

  /** The kernel has learnt the model's weights. */
  constructor(
    protected readonly kernel: TermsKernel,
    protected readonly language: Language,
    protected readonly knowledge: Knowledge,
  ) {
    const { hashes, indices, values } = knowledge.phrases;
    kernel
      .give({ tableHashes: hashes, tableIndices: indices, tableValues: new Float32Array(values) })
      .run.learnPhrases();
    this.profiles = new WordTable(kernel.view('wordProfile', Int32Array).length);
  }

  judge(found: Found, entries: Entries): Judgement {
    const { kernel } = this;
    const { headFirst, tokenBounds, occurrenceBounds, traits, words, matching, forced, starts, lengths, flags } = found;
    const longForms: number[] = [];
    for (const [entry, parts] of entries.longForms) longForms.push(entry, parts.length, ...parts);
    kernel.give({
      ...{ headFirst, tokenBounds, occurrenceBounds, traits, words, matching, forced, starts, lengths, flags },
      profiles: this.profilesOf(entries),
      longForms: Uint32Array.from(longForms),
    });
    kernel.run.judgeOccurrences();
    return {
      evidence: kernel.take('evidence', Int16Array),
      commonness: kernel.take('commonness', Uint8Array),
      usualness: kernel.take('usualness', Uint8Array),
    };
  }

  private profilesOf({ list }: Entries): Int32Array {
    const { kernel, language, knowledge } = this;
    const wordTraits = kernel.view('wordTraits', Int32Array);
    const wordProfile = kernel.view('wordProfile', Int32Array);
    return this.profiles.rowsOf(list, (text, row) => {
      const { traits, stem, grade, zipf, usualZipf } = profileOf(text, language, knowledge);
      wordTraits.set(traits);
      kernel.run.profileWord(traits.length, stem, grade, zipf, usualZipf);
      row.set(wordProfile);
    });
  }
}
