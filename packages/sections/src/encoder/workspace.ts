import { readFileSync } from 'node:fs';
import { instantiateSync } from '@assemblyscript/loader';

type Kernel = (...pointersAndSizes: number[]) => number;

/** See assembly/index.ts. */
type Kernels = Record<
  'findRows' | 'embed' | 'moveEmbeddings' | 'multiply' | 'rectify' | 'rectifyBackward' | 'scan' | 'scanBackward',
  Kernel
>;

const PAGE = 65_536;
const CACHE_LINE = 64;

let module: WebAssembly.Module | undefined;

/** The kernels with a memory that never grows, so its arrays stay valid and a `byteOffset` is a pointer. */
export class Workspace {
  readonly kernels: Kernels;
  private readonly memory: WebAssembly.Memory;
  private used = CACHE_LINE;

  constructor(floats: number) {
    module ??= new WebAssembly.Module(readFileSync(new URL('../encoder.wasm', import.meta.url)));
    this.memory = new WebAssembly.Memory({ initial: Math.ceil((4 * floats) / PAGE) });
    this.kernels = instantiateSync<Kernels>(module, { env: { memory: this.memory } }).exports;
  }

  floats(length: number): Float32Array {
    const array = new Float32Array(this.memory.buffer, this.used, length);
    this.used += Math.ceil(array.byteLength / CACHE_LINE) * CACHE_LINE;
    return array;
  }
}
