// Makes a CRF batch from the words around each step, by a `Template` of src/attributes/window-batch.ts.
import { mix } from './hash';
import { settled } from './labels';
import { bounds, rows, width, words } from './words';

/** Place `p` of the window has the properties from `placeBounds[p]` up to `placeBounds[p + 1]`. */
export let placeBounds: StaticArray<i32> = [];
export let properties: StaticArray<i32> = [];
export let bagFrom: i32;
/** Four for each pair: an offset and a property, twice. */
export let probes: StaticArray<i32> = [];
/** Columns × steps: properties of each step and not of its word. */
export let context: StaticArray<i32> = [];

// The batch. Each but the bounds of steps and groups has room to spare.
export let sequenceBounds: StaticArray<i32> = [];
export let stepBounds: StaticArray<i32> = [];
export let attributes: StaticArray<i32> = [];
export let groupBounds: StaticArray<i32> = [];
export let groupAttributes: StaticArray<i32> = [];
/** Steps × places. Until the groups are numbered, it holds the word in each place. */
export let groupIds: StaticArray<i32> = [];
export let sequenceCount: i32;
let groupCount: i32;

/** In place of a word, before and after a sentence. Every property of it is 1. */
const EDGE = -1;

export function describeWindows(): void {
  let steps = 0;
  for (let token = 0; token < words.length; token++) steps += i32(settled[token] == 0);
  const places = placeBounds.length - 1;
  fillWindows(steps, places);
  describeSteps(steps, places);
  describeGroups(numberGroups(places), places);
}

/** A settled token's window is written too, and then written over, which spares a branch. */
function fillWindows(steps: i32, places: i32): void {
  const windows = (groupIds = new StaticArray<i32>((steps + 1) * places));
  const ends = (sequenceBounds = new StaticArray<i32>(steps + 2));
  let count = 0;
  for (let sentence = 1, step = 0; sentence < bounds.length; sentence++) {
    const start = bounds[sentence - 1];
    const end = bounds[sentence];
    for (let token = start; token < end; token++) {
      for (let place = 0, other = token - (places >> 1); place < places; place++, other++)
        windows[step * places + place] = <u32>(other - start) < <u32>(end - start) ? words[other] : EDGE;
      const isStep = i32(settled[token] == 0);
      step += isStep;
      ends[count + 1] = step;
      count += isStep & (token + 1 == end ? 1 : i32(settled[token + 1] != 0));
    }
  }
  sequenceCount = count;
}

function property(word: i32, index: i32): i32 {
  return word == EDGE ? 1 : rows[word * width + index];
}

function describeSteps(steps: i32, places: i32): void {
  const columns = steps && context.length / steps;
  const windows = groupIds;
  const list = (attributes = new StaticArray<i32>(steps * (probes.length / 4 + columns) + 1));
  stepBounds = new StaticArray<i32>(steps + 1);
  for (let step = 0, count = 0; step < steps; step++) {
    const centre = step * places + (places >> 1);
    for (let probe = 0; probe < probes.length; probe += 4) {
      const left = property(windows[centre + probes[probe]], probes[probe + 1]);
      const right = property(windows[centre + probes[probe + 2]], probes[probe + 3]);
      list[count] = mix(mix(left, probe), right);
      count += i32(left != 0) & i32(right != 0);
    }
    for (let column = 0; column < columns; column++) {
      const value = context[column * steps + step];
      list[count] = mix(value, ~column << 20);
      count += i32(value != 0);
    }
    stepBounds[step + 1] = count;
  }
}

/** Replaces each word of the windows by its group. Returns each group's key: (word + 1) · places + its place. */
function numberGroups(places: i32): StaticArray<i32> {
  const windows = groupIds;
  const numbers = new StaticArray<i32>((rows.length / width + 1) * places);
  const keys = new StaticArray<i32>(numbers.length + 1);
  let count = 0;
  for (let first = 0, end = windows.length - places; first < end; first += places) {
    for (let place = 0; place < places; place++) {
      const key = (windows[first + place] + 1) * places + place;
      const known = numbers[key];
      keys[count] = key;
      count += i32(known == 0);
      windows[first + place] = (numbers[key] = select(known, count, known)) - 1;
    }
  }
  groupCount = count;
  return keys;
}

function describeGroups(keys: StaticArray<i32>, places: i32): void {
  const list = (groupAttributes = new StaticArray<i32>((rows.length / width + 1) * properties.length + 1));
  groupBounds = new StaticArray<i32>(groupCount + 1);
  for (let group = 0, count = 0; group < groupCount; group++) {
    const place = keys[group] % places;
    const word = keys[group] / places - 1;
    for (let at = placeBounds[place], end = placeBounds[place + 1]; at < end; at++) {
      const value = property(word, properties[at]);
      list[count] = mix(value, (place * 64 + min(properties[at], bagFrom) + 1) << 20);
      count += i32(value != 0);
    }
    groupBounds[group + 1] = count;
  }
}
