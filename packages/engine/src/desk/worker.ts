// The entry point of a desk's thread.
import { Corpora } from '../corpora/corpora.js';
import { biotermOn } from '../create-bioterm.js';
import { loadPlugin } from '../load-plugin.js';
import { Pipeline } from '../pipeline/pipeline.js';
import { replyWith, type Reply } from '../pipeline/reply.js';
import { CorpusDesk } from './corpus-desk.js';
import { TermDesk } from './term-desk.js';
import { TextDesk } from './text-desk.js';
import { Views } from './views.js';

export interface DeskOptions {
  /** The path of the store. */
  store: string;
  /** Files or packages, as for `loadPlugin`. */
  plugins?: readonly string[];
  threads?: number;
  /** The path of a section model: see `BiotermOptions`. */
  sectionModel?: string;
}

export interface Desks {
  corpora: CorpusDesk;
  terms: TermDesk;
  text: TextDesk;
}

export interface Call {
  options: DeskOptions;
  desk: keyof Desks;
  method: string;
  values: unknown[];
}

let desks: Desks | undefined;

async function open({ store, plugins = [], threads, sectionModel }: DeskOptions): Promise<Desks> {
  const pipeline = new Pipeline({ plugins: await Promise.all(plugins.map(loadPlugin)), threads, sectionModel });
  const corpora = new Corpora(pipeline, store);
  return {
    corpora: new CorpusDesk(corpora),
    terms: new TermDesk(new Views(pipeline, corpora), pipeline.registry),
    text: new TextDesk(biotermOn(pipeline)),
  };
}

export default function answer({ options, desk, method, values }: Call): Promise<Reply<unknown>> {
  return replyWith(async () => {
    desks ??= await open(options);
    return Reflect.apply(Reflect.get(desks[desk], method), desks[desk], values);
  });
}
