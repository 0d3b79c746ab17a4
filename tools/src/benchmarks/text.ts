// Splits, tokenises and tags 10,000 abstracts with bioterm and with wink-nlp. Usage: text.js <data folder>
// Each run is a new process on one thread, so every cache starts cold. Loading the models is timed apart.
import type { Document } from '@bioterm/core';
import { readRecords } from '../data.js';
import { runScript } from './processes/run-script.js';
import { percentile, timed, type Times } from './timing.js';

const ABSTRACTS = 10_000;
const ROUNDS = 5;
/** About the size of the engine's batches. */
const BATCH = 700;

/** Loads its models, and gives a function that analyses documents and counts their tagged tokens. */
type Contender = () => Promise<(documents: Document[]) => Promise<number>>;

const CONTENDERS: Record<string, Contender> = {
  async bioterm() {
    const { analyseText } = await import('@bioterm/text');
    return async (documents) => {
      let tokens = 0;
      for (let start = 0; start < documents.length; start += BATCH) {
        const { segments } = await analyseText(documents.slice(start, start + BATCH), { stages: ['tags'] });
        for (const { tags } of segments) tokens += tags?.length ?? 0;
      }
      return tokens;
    };
  },
  async 'wink-nlp'() {
    const [{ default: wink }, { default: model }] = await Promise.all([
      import('wink-nlp'),
      import('wink-eng-lite-web-model'),
    ]);
    const nlp = wink(model, ['sbd', 'pos']);
    return async (documents) => documents.reduce((tokens, { text }) => tokens + nlp.readDoc(text).tokens().length(), 0);
  },
};

interface Run extends Times {
  loading: number;
  words: number;
  tokens: number;
}

async function runOnce(data: string, name: string): Promise<Run> {
  const records = readRecords<Document>(data, 'sections/unstructured.jsonl.gz').slice(0, ABSTRACTS);
  const documents = records.map(({ id, text }) => ({ id, text }));
  const words = documents.reduce((sum, { text }) => sum + text.split(/\s+/).length, 0);
  const { result: analyse, seconds: loading } = await timed(async () => {
    const loaded = await CONTENDERS[name]();
    await loaded([{ id: '1', text: 'The models are loaded by the first sentence.' }]);
    return loaded;
  });
  const { result: tokens, ...times } = await timed(() => analyse(documents));
  return { loading, ...times, words, tokens };
}

function compare(data: string): void {
  const names = Object.keys(CONTENDERS);
  const rounds = Array.from({ length: ROUNDS }, () => names.map((name) => runScript<Run>('text.js', data, name)));
  const median = (contender: number, figure: keyof Run): number =>
    percentile(
      rounds.map((runs) => runs[contender][figure]),
      50,
    );
  console.table(
    names.map((name, contender) => ({
      name,
      'loading, s': +median(contender, 'loading').toFixed(2),
      'analysis, s': +median(contender, 'seconds').toFixed(2),
      'CPU, s': +median(contender, 'cpuSeconds').toFixed(2),
      tokens: median(contender, 'tokens'),
      'words/s': Math.round(median(contender, 'words') / median(contender, 'seconds')),
    })),
  );
  const ratio = (figure: keyof Run): string => (median(1, figure) / median(0, figure)).toFixed(2);
  console.log(
    `bioterm is ${ratio('seconds')} times as fast (${ratio('cpuSeconds')} by CPU time), median of ${ROUNDS}.`,
  );
}

const [data, name] = process.argv.slice(2);
if (!data) throw new Error('Give the data folder.');
if (name) console.log(JSON.stringify(await runOnce(data, name)));
else compare(data);
