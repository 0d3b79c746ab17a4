import { rows, width, words } from './words';

/** Per token: its label plus one if that is known, or 0 if it is a step of the CRF. */
export let settled: StaticArray<u8> = [];
/** The CRF's label for each step. */
export let path: StaticArray<u16> = [];
/** Per label, and then per token. */
export let tagOfLabel: StaticArray<u8> = [];
export let verbFormOfLabel: StaticArray<u8> = [];
export let tags: StaticArray<u8> = [];
export let verbForms: StaticArray<u8> = [];

/** Takes `settled` from the first cell of each word's row. */
export function settleWords(): void {
  settled = new StaticArray<u8>(words.length);
  for (let token = 0; token < words.length; token++) settled[token] = <u8>rows[words[token] * width];
}

/** Gives each token its settled label, or else the next on the path. */
export function joinLabels(): void {
  tags = new StaticArray<u8>(settled.length);
  verbForms = new StaticArray<u8>(settled.length);
  for (let token = 0, step = 0, last = max(path.length - 1, 0); token < settled.length; token++) {
    const known = <i32>settled[token];
    const label = select(known - 1, <i32>path[min(step, last)], known);
    step += i32(known == 0);
    tags[token] = tagOfLabel[label];
    verbForms[token] = verbFormOfLabel[label];
  }
}
