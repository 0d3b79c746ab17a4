import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** Megabytes by which a fresh process grows over `repeats` runs of `work`, once it is warm. */
function growth(work: string, repeats: number) {
  const script = `
    import { loadModel, train } from '@bioterm/crf-wasm';
    const attributes = Array.from({ length: 2000 }, (_, t) => ['a' + t, 'b' + (t % 50)]);
    const sequences = [{ attributes, labels: attributes.map((_, t) => 'L' + (t % 12)) }];
    const model = await train(sequences, { maxIterations: 1 });
    const bytes = model.toBytes();
    async function sizeAfter(runs) {
      for (let run = 0; run < runs; run++) {
        ${work};
        if (run % 50 === 49) gc();
      }
      await new Promise((resolve) => setTimeout(resolve, 100));
      gc();
      return process.memoryUsage.rss() / 1e6;
    }
    const warm = await sizeAfter(100);
    console.log((await sizeAfter(${repeats})) - warm);`;
  const flags = ['--expose-gc', '--input-type=module', '--eval', script];
  return parseFloat(execFileSync(process.execPath, flags, { cwd: new URL('.', import.meta.url), encoding: 'utf8' }));
}

// A leak of each run's buffers would come to over 100 MB.
it.each([
  ['calls', 'model.decode(attributes)', 1500],
  ['loaded models', '(await loadModel(bytes)).decode(attributes)', 600],
  ['trainings', 'await train(sequences, { maxIterations: 1 })', 150],
])('keeps memory steady over many %s', (_, work, repeats) => expect(growth(work, repeats)).toBeLessThan(40));
