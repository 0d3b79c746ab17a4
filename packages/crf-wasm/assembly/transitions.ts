import { barriers, labels, linkFactors, linkFactorsBack, links, linksBack, rowBytes, transitions } from './buffers';
import { LOG_FLOOR } from './lanes';

/** The greatest transition weight. Link factors are divided by its exponential, so none is above 1. */
export let linkShift: f32 = 0;

/** links = transitions + barriers, and linkFactors = e^(links - linkShift). Run it whenever `transitions` change. */
export function linkLabels(): void {
  linkShift = 0;
  for (let at: usize = 0; at < labels * rowBytes; at += 4) {
    store<f32>(links + at, load<f32>(transitions + at) + load<f32>(barriers + at));
    linkShift = max(linkShift, load<f32>(links + at));
  }
  for (let from: usize = 0; from < labels; from++) {
    for (let to: usize = 0; to < labels; to++) {
      const link = load<f32>(links + cell(from, to));
      const factor = link == -Infinity ? <f32>0 : Mathf.exp(max(link - linkShift, LOG_FLOOR));
      store<f32>(linksBack + cell(to, from), link);
      store<f32>(linkFactors + cell(from, to), factor);
      store<f32>(linkFactorsBack + cell(to, from), factor);
    }
  }
}

/** The offset of a label's lane in a buffer of rows. */
export function cell(row: usize, label: usize): usize {
  return row * rowBytes + (label << 2);
}

/** Adds to the f32 at an address. */
export function addTo(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}
