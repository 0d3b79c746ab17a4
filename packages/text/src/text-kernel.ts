import { Kernel } from './kernel.js';

/** What assembly/index.ts exports. */
interface Functions {
  restoreCase(): number;
  indexHashes(): void;
  settleWords(): void;
  joinLabels(): void;
  describeWindows(): void;
}

let shared: Kernel<Functions> | undefined;

/** It keeps nothing from one call to the next, so one serves the thread. */
export const sharedKernel = (): Kernel<Functions> => (shared ??= new Kernel(new URL('./text.wasm', import.meta.url)));
