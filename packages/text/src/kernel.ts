import { readFileSync } from 'node:fs';
import { instantiateSync, type ASUtil, type Imports } from '@assemblyscript/loader';

type Numbers = Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array;

interface ArrayKind<Values> {
  new (buffer: ArrayBuffer, address: number, length: number): Values;
  BYTES_PER_ELEMENT: number;
}

/** AssemblyScript's class id for bytes that hold no pointer, and where an object's header has its size. */
const PLAIN_BYTES = 1;
const SIZE_OFFSET = -4;

const modules = new Map<string, WebAssembly.Module>();

/**
 * An instance of an AssemblyScript module whose inputs and outputs are exported variables: numbers and `StaticArray`s.
 * Loops over every token live in such modules. They run about three times as fast as over typed arrays, and need no
 * warming up on each thread.
 */
export class Kernel<Functions> {
  readonly run: Functions;
  private readonly variables: Record<string, WebAssembly.Global>;
  private readonly runtime: ASUtil & { memory: WebAssembly.Memory };

  /** `host` has the functions that the module's host.ts declares. */
  constructor(url: URL, host: Record<string, unknown> = {}) {
    const module = modules.get(url.href) ?? new WebAssembly.Module(readFileSync(url));
    modules.set(url.href, module);
    const { exports, instance } = instantiateSync(module, { host } as Imports);
    this.runtime = exports as Kernel<Functions>['runtime'];
    // The loader's own functions add a wrapper to each call.
    this.run = instance.exports as Functions;
    this.variables = instance.exports as Record<string, WebAssembly.Global>;
  }

  /** Sets variables to numbers, or to copies of arrays. Arrays that no variable holds any longer are freed. */
  give(values: Record<string, Numbers | number | boolean>): this {
    const { runtime, variables } = this;
    runtime.__collect();
    for (const [name, value] of Object.entries(values)) {
      if (typeof value !== 'object') variables[name].value = Number(value);
      else {
        variables[name].value = runtime.__new(value.byteLength, PLAIN_BYTES);
        this.view(name, Uint8Array).set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      }
    }
    return this;
  }

  numberIn(name: string): number {
    return this.variables[name].value;
  }

  /** The array that a variable holds. The view is good until the module next allocates. */
  view<Values extends Numbers>(name: string, Kind: ArrayKind<Values>): Values {
    const { buffer } = this.runtime.memory;
    const address = this.variables[name].value >>> 0;
    const [bytes] = new Uint32Array(buffer, address + SIZE_OFFSET, 1);
    return new Kind(buffer, address, bytes / Kind.BYTES_PER_ELEMENT);
  }

  /** A copy of that array, or of its start. */
  take<Values extends Numbers>(name: string, Kind: ArrayKind<Values>, length?: number): Values {
    return this.view(name, Kind).slice(0, length) as Values;
  }
}
