// crf-wasm beside CRFsuite: node tools/dist/benchmarks/crf.js <data folder> [sections] [tags]
// Both get the same attribute strings, already in memory, the same penalty and the same limit on iterations. Training
// runs from those strings to a model file, and decoding is the best of ten passes over the test set, a sequence a call.
// Times are CPU seconds of the whole process. PYTHON names an interpreter that has python-crfsuite.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel, train } from '@bioterm/crf-wasm';
import { dataAndAreas } from '../command-line.js';
import { scratchFolder } from '../command.js';
import { tasks, type Labelled } from './crf/tasks.js';
import { runScript } from './processes/run-script.js';
import { seconds, timed } from './timing.js';

const L2 = 1;
const MAX_ITERATIONS = 100;

interface Run {
  training: number;
  iterations: number;
  loss: number;
  modelBytes: number;
  decoding: number;
  decoded: string[][];
}

async function runOurs(trainingSet: Labelled[], testSet: Labelled[], file: string): Promise<Run> {
  let last = { iteration: 0, loss: NaN };
  const { cpuSeconds: training, result: bytes } = await timed(async () => {
    const options = { l2: L2, maxIterations: MAX_ITERATIONS, threads: 1 };
    const bytes = (await train(trainingSet, { ...options, onProgress: (progress) => (last = progress) })).toBytes();
    writeFileSync(file, bytes);
    return bytes;
  });
  const model = await loadModel(bytes);
  const passes = [];
  while (passes.length < 10) passes.push(await timed(() => testSet.map(({ attributes }) => model.decode(attributes))));
  const decoding = Math.min(...passes.map(({ cpuSeconds }) => cpuSeconds));
  return {
    training,
    iterations: last.iteration,
    loss: last.loss,
    modelBytes: bytes.length,
    decoding,
    decoded: passes[0].result,
  };
}

function summarise(run: Run, testSet: Labelled[]): Record<string, number> {
  const hits = testSet.flatMap(({ labels }, sequence) => labels.map((label, t) => label === run.decoded[sequence][t]));
  return {
    'training, s': +run.training.toFixed(2),
    iterations: run.iterations,
    loss: Math.round(run.loss),
    'model, MB': +(run.modelBytes / 1e6).toFixed(1),
    'decoding, ms': Math.round(run.decoding * 1000),
    'accuracy, %': +((100 * hits.filter(Boolean).length) / hits.length).toFixed(2),
  };
}

/** Writes the sequences for the peer, and reads them back so that both start from freshly parsed strings. */
function share(sequences: Labelled[], file: string): Labelled[] {
  const lines = sequences.map((sequence) => JSON.stringify(sequence));
  writeFileSync(file, lines.join('\n'));
  return lines.map((line) => JSON.parse(line) as Labelled);
}

const { data, areas } = dataAndAreas(Object.keys(tasks));
const folder = scratchFolder();
for (const name of areas as (keyof typeof tasks)[]) {
  const files = ['train', 'test', 'model'].map((file) => join(folder, file));
  const trainingSet = share(tasks[name](data, 'train'), files[0]);
  const testSet = share(tasks[name](data, 'test'), files[1]);
  const steps = trainingSet.flatMap(({ attributes }) => attributes);
  const attributes = steps.reduce((sum, step) => sum + step.length, 0) / steps.length;
  console.log(`\n${name}: ${steps.length} training steps of ${attributes.toFixed(1)} attributes`);

  const peer = runScript<Run & { loading: number }>('crfsuite.py', ...files, String(L2), String(MAX_ITERATIONS));
  const ours = await runOurs(trainingSet, testSet, files[2]);
  console.table({ 'crf-wasm': summarise(ours, testSet), CRFsuite: summarise(peer, testSet) });
  const times = (theirs: number, own: number): string => `${(theirs / own).toFixed(1)} times as fast`;
  console.log(`Training: ${times(peer.training, ours.training)}`);
  console.log(`  with only CRFsuite's loading left out: ${times(peer.training - peer.loading, ours.training)}`);
  console.log(`Decoding: ${times(peer.decoding, ours.decoding)}`);
  for (const [stop, tolerance] of [
    ['the default stop', undefined],
    [`${MAX_ITERATIONS} iterations`, 0],
  ] as const) {
    const elapsed = (threads: number): Promise<number> =>
      seconds(() => train(trainingSet, { l2: L2, tolerance, threads }));
    console.log(`Two threads against one, by the clock, to ${stop}: ${times(await elapsed(1), await elapsed(2))}`);
  }
}
