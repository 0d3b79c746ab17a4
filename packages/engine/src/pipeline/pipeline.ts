import { availableParallelism } from 'node:os';
import type { Document, Plugin, Registry } from '@bioterm/core';
import { createRegistry } from '../create-registry.js';
import { featureSources } from '../load-plugin.js';
import { readModelFile, type ModelFile } from '../model-file.js';
import type { BiotermOptions } from '../options.js';
import { batches, type Documents } from './batches.js';
import type { Helpers } from './helpers.js';
import type { JobName, JobOptions } from './jobs.js';
import { Schedule, type Outcome } from './schedule.js';

/** What every analysis accepts. */
export interface AnalysisOptions {
  /** Analyse every document in this language. By default each document's is detected. */
  language?: string;
  /** Hears of each document that is in a language without models. */
  onLeftOut?: (document: Document, language: string) => void;
}

/** An input of no more batches than this is done sooner than a new thread warms up. */
const LOOK_AHEAD = 6;
/** Beyond this, the one thread that reads and merges cannot keep the others fed. */
const MOST_USEFUL_THREADS = 8;

/** Runs a job over a stream of documents, on the calling thread and, for large inputs, on others too; or on a queue. */
export class Pipeline {
  readonly registry: Registry;
  readonly threads: number;
  private readonly plugins: readonly Plugin[];
  private sectionFile?: Promise<ModelFile>;
  private ownThreads?: Helpers;

  constructor(private readonly options: BiotermOptions = {}) {
    this.plugins = options.plugins ?? [];
    this.registry = createRegistry(this.plugins);
    this.threads = options.threads ?? Math.min(availableParallelism(), MOST_USEFUL_THREADS);
  }

  /** The user's section model, which is read once. */
  async sectionModel(): Promise<ModelFile | undefined> {
    const source = this.options.sectionModel;
    return source === undefined ? undefined : (this.sectionFile ??= readModelFile(source));
  }

  /** Yields each batch with its result, in input order. Reading stays a bounded number of batches ahead. */
  async *run<Name extends JobName>(
    job: Name,
    input: Documents,
    options: JobOptions<Name>,
    onLeftOut?: AnalysisOptions['onLeftOut'],
  ): AsyncGenerator<Outcome<Name>> {
    for await (const outcome of this.schedule(job, input, options)) {
      for (const { document, language } of outcome.result.leftOut) onLeftOut?.(outcome.documents[document], language);
      yield outcome;
    }
  }

  private async *schedule<Name extends JobName>(
    job: Name,
    input: Documents,
    options: JobOptions<Name>,
  ): AsyncGenerator<Outcome<Name>> {
    let helpers: Helpers | undefined;
    let schedule: Schedule<Name> | undefined;
    try {
      for await (const [documents, following] of lookingAhead(batches(input))) {
        if (!schedule) helpers = await this.callHelpers(following === LOOK_AHEAD);
        yield* (schedule ??= new Schedule(this.registry, helpers)).add({ job, documents, options }, following);
      }
      yield* schedule?.take() ?? [];
    } finally {
      await helpers?.close?.();
    }
  }

  private async callHelpers(isLarge: boolean): Promise<Helpers | undefined> {
    const { queue } = this.options;
    if (queue !== undefined)
      return (await import('../queue/remote-workers.js')).RemoteWorkers.connect(queue, this.plugins);
    const sources = featureSources(this.plugins);
    if (!isLarge || this.threads < 2 || !sources) return undefined;
    const { Threads } = await import('./threads.js');
    return (this.ownThreads ??= new Threads(this.threads - 1, sources));
  }
}

/** Each batch with the number that follow it, counted up to `LOOK_AHEAD`. */
async function* lookingAhead(all: AsyncIterable<Document[]>): AsyncGenerator<[batch: Document[], following: number]> {
  const held: Document[][] = [];
  for await (const batch of all) if (held.push(batch) > LOOK_AHEAD) yield [held.shift() ?? [], LOOK_AHEAD];
  for (const [at, batch] of held.entries()) yield [batch, held.length - 1 - at];
}
