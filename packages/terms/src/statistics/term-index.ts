import { BiotermError, SECTIONS, type Scope } from '@bioterm/core';
import type { CandidateSegment } from '../candidates/candidate-segment.js';
import { BOILERPLATE } from '../candidates/codes.js';
import { FingerprintTable } from '../keys/fingerprint-table.js';
import { keyingOf, type Keying } from '../keys/key-of.js';
import { languageOf } from '../languages/index.js';
import type { Language } from '../languages/language.js';
import { checkHeap } from '../memory/allocate.js';
import { Shelf } from '../memory/shelf.js';
import { indexSegment, type IndexedSegment } from './indexed-segment.js';

export type { IndexedSegment };

/** A segment in a selection. `chosen` is 1 for each sentence that counts. */
export interface Part {
  segment: IndexedSegment;
  chosen: Uint8Array;
}

/** The text of one language that a scope takes in. It stays as it is when the index grows. */
export interface Selection {
  language: Language;
  preset?: 'paper';
  keying: Keying;
  table: FingerprintTable;
  /** One for each segment. */
  parts: Part[];
  documentCount: number;
  tokenCount: number;
}

/** Enough for about 45,000 abstracts. */
const SHELF_BYTES = 128 * 2 ** 20;

/** Analysed batches, from which any scope can be counted. */
export class TermIndex {
  private readonly languages = new Map<string, { table: FingerprintTable; segments: IndexedSegment[] }>();
  private readonly shelf: Shelf;

  /** `preset` must be the one that the batches were analysed with. Past `shelfBytes`, what can goes to disk. */
  constructor(
    readonly preset?: 'paper',
    shelfBytes = SHELF_BYTES,
  ) {
    this.shelf = new Shelf(shelfBytes);
  }

  /** `dropped` is read at each selection, so a caller that keeps it can drop more of the batch later. */
  add(segments: readonly CandidateSegment[], dropped: ReadonlySet<number> = new Set()): void {
    for (const segment of segments) {
      checkHeap(0);
      const held = this.languages.get(segment.language) ?? { table: new FingerprintTable(), segments: [] };
      this.languages.set(segment.language, held);
      const entries = held.table.addAll(segment.fingerprints);
      held.segments.push(indexSegment(segment, { entries, dropped, previous: held.segments.at(-1) }, this.shelf));
    }
  }

  /** The languages that it holds. */
  get codes(): string[] {
    return [...this.languages.keys()].sort();
  }

  /** The text of a language in a scope, less that of another selection from this index. */
  select(code: string, scope: Scope = {}, except?: Selection): Selection {
    const language = languageOf(code);
    const { table, segments } = this.languages.get(code) ?? { table: new FingerprintTable(), segments: [] };
    const keying = keyingOf(language, this.preset);
    const selection: Selection = {
      language,
      preset: this.preset,
      keying,
      table,
      parts: [],
      documentCount: 0,
      tokenCount: 0,
    };
    segments.forEach((segment, part) => addPart(selection, segment, scope, except?.parts[part].chosen));
    return selection;
  }
}

function addPart(selection: Selection, segment: IndexedSegment, scope: Scope, taken?: Uint8Array): void {
  const { sentenceBounds, tokenBounds, traits, sections, years } = segment;
  if (scope.sections && !sections) throw new BiotermError('USAGE', 'These documents were analysed without sections.');
  const isWanted = SECTIONS.map((section) => scope.sections?.includes(section) ?? true);
  const { fromYear = -Infinity, toYear = Infinity } = scope;
  const asksForYear = fromYear > -Infinity || toYear < Infinity;
  const chosen = new Uint8Array(traits.length);
  segment.documents.forEach((position, document) => {
    const year = years[document];
    if (segment.dropped.has(position) || (asksForYear && (year === 0 || year < fromYear || year > toYear))) return;
    let counts = !scope.sections && !taken;
    for (let sentence = sentenceBounds[document]; sentence < sentenceBounds[document + 1]; sentence++) {
      if (traits[sentence] & BOILERPLATE || taken?.[sentence] || (sections && !isWanted[sections[sentence]])) continue;
      chosen[sentence] = 1;
      selection.tokenCount += tokenBounds[sentence + 1] - tokenBounds[sentence];
      counts = true;
    }
    if (counts) selection.documentCount++;
  });
  selection.parts.push({ segment, chosen });
}
