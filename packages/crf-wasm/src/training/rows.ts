import { AttributeTable } from '../attribute-table.js';
import { groupCount, type Batch } from '../batch.js';
import { createKernel } from '../kernel.js';

/**
 * The rows of weights that training fits.
 *
 * Most attributes of text occur once. Under an L2 penalty, k such attributes of one step (or group) end with equal
 * weights, so one row holds their sum and bears 1/k of the penalty. The optimum is the same, with far fewer unknowns.
 */
export interface Rows {
  /** The batch, with rows in place of hashes. */
  batch: Batch;
  /** For each row, how many attributes it sums. */
  shares: Uint32Array;
  /** For each row, its squared values summed over all steps. */
  masses: Float64Array;
  /** The attributes that are kept, the commonest first, and the row of each. */
  hashes: Uint32Array;
  rowOfHash: Uint32Array;
}

/** Steps' or groups' attributes. */
interface Lists {
  bounds: Uint32Array;
  attributes: Uint32Array;
  values?: Float32Array;
}

const NONE = -1;

function numbered(hashes: Uint32Array, table: AttributeTable): Uint32Array {
  const numbers = new Uint32Array(hashes.length);
  table.add(hashes, numbers);
  return numbers;
}

function tally(items: Uint32Array, counts: Uint32Array): Uint32Array {
  for (let at = 0; at < items.length; at++) counts[items[at]]++;
  return counts;
}

/** The attributes that occur often enough, by falling powers of two of their count, so that busy rows share the cache. */
function byFrequency(counts: Uint32Array, least: number): Uint32Array {
  const starts = new Uint32Array(34);
  for (let at = 0; at < counts.length; at++) if (counts[at] >= least) starts[Math.clz32(counts[at]) + 1]++;
  for (let rank = 1; rank < starts.length; rank++) starts[rank] += starts[rank - 1];
  const order = new Uint32Array(starts[33]);
  for (let at = 0; at < counts.length; at++) if (counts[at] >= least) order[starts[Math.clz32(counts[at])]++] = at;
  return order;
}

/** Turns counts into sums of squared values. */
function addValues(masses: Float64Array, rows: Uint32Array, values: Float32Array): void {
  // In two passes, or small squares would be lost beside the counts.
  for (let at = 0; at < rows.length; at++) masses[rows[at]]--;
  for (let at = 0; at < rows.length; at++) masses[rows[at]] += values[at] ** 2;
}

export async function assignRows(batch: Batch, minCount: number): Promise<Rows> {
  const { groups } = batch;
  // In a kernel of its own, so that its memory is not held through training.
  const table = new AttributeTable(await createKernel());
  const ofSteps = numbered(batch.attributes, table);
  const ofGroups = numbered(groups?.attributes ?? new Uint32Array(), table);

  // `counts` has an attribute's steps, through groups too; `listings` has the lists that name it.
  const counts = tally(ofSteps, new Uint32Array(table.size + 1));
  const listings = tally(ofGroups, counts.slice());
  if (groups) {
    tally(groups.ids, new Uint32Array(groupCount(batch))).forEach((uses, group) => {
      for (let at = groups.bounds[group]; at < groups.bounds[group + 1]; at++) counts[ofGroups[at]] += uses;
    });
  }

  const least = Math.max(minCount, 1);
  const order = byFrequency(counts, least);
  const rowOf = new Int32Array(table.size + 1).fill(NONE);
  const shares = new Uint32Array(order.length);
  let rows = 0;
  for (const attribute of order) if (listings[attribute] > 1) shares[(rowOf[attribute] = rows++)] = 1;

  /** Overwrites the numbered attributes with their rows, giving rows to those that are listed once. */
  function rewrite(lists: Lists): Lists {
    const { attributes } = lists;
    const bounds = new Uint32Array(lists.bounds.length);
    const values = lists.values?.slice();
    let out = 0;
    for (let list = 1, at = 0; list < bounds.length; list++) {
      let shared = NONE;
      for (const end = lists.bounds[list]; at < end; at++) {
        const attribute = attributes[at];
        let row = rowOf[attribute];
        if (row === NONE) {
          if (counts[attribute] < least) continue;
          const plain = !values || values[at] === 1;
          const joins = plain && shared !== NONE;
          row = rowOf[attribute] = joins ? shared : rows++;
          shares[row]++;
          if (joins) continue;
          if (plain) shared = row;
        }
        if (values) values[out] = values[at];
        attributes[out++] = row;
      }
      bounds[list] = out;
    }
    return { bounds, attributes: attributes.subarray(0, out), values: values?.subarray(0, out) };
  }

  const rowGroups = groups && { ...groups, ...rewrite({ bounds: groups.bounds, attributes: ofGroups }) };
  const { bounds, ...steps } = rewrite({ bounds: batch.stepBounds, attributes: ofSteps, values: batch.values });
  const rowOfHash = order.map((attribute) => rowOf[attribute]);
  const masses = new Float64Array(rows);
  order.forEach((attribute, at) => (masses[rowOfHash[at]] = counts[attribute]));
  if (steps.values) addValues(masses, steps.attributes, steps.values);
  const hashes = table.hashes();
  return {
    batch: { ...batch, ...steps, stepBounds: bounds, groups: rowGroups },
    shares: shares.subarray(0, rows),
    masses,
    hashes: order.map((attribute) => hashes[attribute - 1]),
    rowOfHash,
  };
}

/** Gives each attribute its share of its row: hashes × labels. */
export function weightsOfAttributes({ shares, rowOfHash }: Rows, fitted: Float32Array, labels: number): Float32Array {
  const weights = new Float32Array(rowOfHash.length * labels);
  for (let at = 0; at < rowOfHash.length; at++) {
    const row = rowOfHash[at];
    for (let label = 0; label < labels; label++)
      weights[at * labels + label] = fitted[row * labels + label] / shares[row];
  }
  return weights;
}
