import { randomUUID } from 'node:crypto';
import { BiotermError, inject, injectable } from '@bioterm/core';
import type { ImportReport, ImportRequest } from '@bioterm/engine/desk';
import { LRUCache } from 'lru-cache';
import { Lanes } from './lanes.js';
import { rewordAdvice } from './reword-advice.js';

const KEPT_IMPORTS = 100;

/** Reading is about this share of an import's time. */
const READING_SHARE = 0.2;

export interface Import {
  readonly id: string;
  readonly corpus: string;
  readonly state: 'running' | 'done' | 'failed';
  readonly progress: number;
  /** Settles when the state does, and never rejects. */
  readonly ended: Promise<void>;
  report?: ImportReport;
  error?: unknown;
}

/** The imports that are running, and the latest that ended. */
@injectable()
export class Imports {
  private readonly known = new LRUCache<string, Import>({ max: KEPT_IMPORTS });

  constructor(@inject(Lanes) private readonly lanes: Lanes) {}

  find(id: string): Import | undefined {
    return this.known.get(id);
  }

  start(corpus: string, request: Omit<ImportRequest, 'progress'>): Import {
    this.lanes.intake.checkRoom();
    const counters = new Float64Array(new SharedArrayBuffer(4 * Float64Array.BYTES_PER_ELEMENT));
    const started: Import = {
      id: randomUUID(),
      corpus,
      get state() {
        return this.error ? 'failed' : this.report ? 'done' : 'running';
      },
      get progress() {
        const [bytes, allBytes, records, allRecords] = counters;
        if (this.report) return 1;
        return (
          READING_SHARE * (allBytes && bytes / allBytes) + (0.99 - READING_SHARE) * (allRecords && records / allRecords)
        );
      },
      ended: this.lanes.intake.corpora.import(corpus, { ...request, progress: counters }).then(
        (report) => {
          const problems = report.problems.map((problem) => ({ ...problem, cause: rewordAdvice(problem.cause) }));
          started.report = { ...report, problems };
          if (report.failure) started.error = new BiotermError('INPUT', report.failure);
        },
        (error: unknown) => void (started.error = error),
      ),
    };
    this.known.set(started.id, started);
    return started;
  }
}
