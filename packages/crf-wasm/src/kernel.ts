import { instantiateSync } from '@assemblyscript/loader';
import { Heap } from './heap.js';

/** What assembly/index.ts exports. */
type Functions = {
  numberAttributes(hashes: number, count: number, table: number, buckets: number, list: number, size: number): number;
  dequantise(out: number, rows: number, count: number, units: number): void;
  linkLabels(): void;
  sumGroups(count: number): void;
  spreadGroups(count: number): void;
  viterbi(out: number, count: number): number;
  marginals(out: number, count: number): number;
  addLoss(from: number, to: number, factor: number): number;
  dot(x: number, y: number, bytes: number): number;
  addScaled(out: number, a: number, x: number, bytes: number): void;
  addProduct(out: number, a: number, x: number, y: number, bytes: number): void;
  combine(out: number, a: number, x: number, b: number, y: number, bytes: number): void;
  multiply(out: number, a: number, x: number, y: number, bytes: number): void;
};

/** One instance of the WebAssembly module. Its memory is freed when it is collected. */
export interface Kernel {
  run: Functions;
  heap: Heap;
  /** Sets the sizes and addresses that assembly/buffers.ts names. */
  bind(buffers: Record<string, number>): void;
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const url = new URL('./crf.wasm', import.meta.url);
  if (url.protocol !== 'file:') return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
  const { readFile } = await import('node:fs/promises');
  return WebAssembly.compile(await readFile(url));
}

export async function createKernel(): Promise<Kernel> {
  // The asynchronous loader looks at the global `Response`, which makes Node load its whole HTTP client.
  const { exports, instance } = instantiateSync<Functions>(await (compiled ??= compile()));
  const globals = instance.exports as Record<string, WebAssembly.Global>;
  const bound: Record<string, number> = {};
  return {
    // The loader's own functions add a wrapper to each call.
    run: instance.exports as Functions,
    heap: new Heap(exports.memory as WebAssembly.Memory),
    bind(buffers) {
      for (const name in buffers) if (bound[name] !== buffers[name]) globals[name].value = bound[name] = buffers[name];
    },
  };
}
