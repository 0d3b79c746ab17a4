import { Kernel } from '@bioterm/text/words';

/** What assembly/index.ts exports. */
interface Functions {
  readTags(): void;
  matchSpans(): number;
  recordOccurrences(count: number): void;
  learnWeights(): void;
  learnPhrases(): void;
  describeWord(traitCount: number, place: number): number;
  profileWord(traitCount: number, stem: number, grade: number, zipf: number, usualZipf: number): void;
  judgeOccurrences(): void;
  describeAt(sentence: number, occurrence: number): number;
  placeDescribed(): number;
}

export type TermsKernel = Kernel<Functions>;

export const createKernel = (): TermsKernel => new Kernel(new URL('./terms.wasm', import.meta.url));
