const ROUNDS = 6;

/** For each word, the other words seen on one side of it and how often. */
interface Neighbours {
  bounds: Uint32Array;
  words: Uint32Array;
  counts: Uint32Array;
}

/**
 * Clusters words so as to maximise the likelihood of a class bigram model, by moving one word at a time to its best
 * cluster (Kneser and Ney's exchange algorithm). `text` holds word numbers, and the commonest words come first.
 */
export function clusterWords(text: Uint32Array, wordCount: number, size: number): Uint16Array {
  const sides = [neighbours(text, wordCount, 1), neighbours(text, wordCount, -1)];
  const frequency = new Uint32Array(wordCount);
  for (const word of text) frequency[word]++;
  const cluster = Uint16Array.from({ length: wordCount }, (_, word) => word % size);
  const totals = new Int32Array(size);
  // pairs[side][d · size + c] counts words of cluster c that have one of cluster d on that side.
  const pairs = sides.map(() => new Int32Array(size * size));
  for (let position = 0; position < text.length; position++) {
    totals[cluster[text[position]]]++;
    if (position === 0) continue;
    const [left, right] = [cluster[text[position - 1]], cluster[text[position]]];
    pairs[0][right * size + left]++;
    pairs[1][left * size + right]++;
  }

  const table = Float64Array.from({ length: 1 << 16 }, (_, count) => count && count * Math.log(count));
  const entropy = (count: number): number => (count < table.length ? table[count] : count * Math.log(count));
  const gains = new Float64Array(size);
  for (let round = 0; round < ROUNDS; round++) {
    for (let word = 0; word < wordCount; word++) {
      const company = sides.map((side) => clustersAround(side, word, cluster));
      const place = (target: number, sign: number): void => {
        totals[target] += sign * frequency[word];
        company.forEach((counts, side) => {
          for (const [other, count] of counts) {
            pairs[side][other * size + target] += sign * count;
            pairs[1 - side][target * size + other] += sign * count;
          }
        });
      };
      place(cluster[word], -1);
      for (let c = 0; c < size; c++) gains[c] = 2 * (entropy(totals[c]) - entropy(totals[c] + frequency[word]));
      company.forEach((counts, side) => {
        const cells = pairs[side];
        for (const [other, count] of counts) {
          for (let c = 0, cell = other * size; c < size; c++, cell++) {
            gains[c] += entropy(cells[cell] + count) - entropy(cells[cell]);
          }
        }
      });
      let best = 0;
      for (let c = 1; c < size; c++) if (gains[c] > gains[best]) best = c;
      place((cluster[word] = best), 1);
    }
  }
  return cluster;
}

function clustersAround(
  { bounds, words, counts }: Neighbours,
  word: number,
  cluster: Uint16Array,
): Map<number, number> {
  const around = new Map<number, number>();
  for (let index = bounds[word]; index < bounds[word + 1]; index++) {
    // A word beside itself is rare, and stays counted where it first was.
    if (words[index] !== word)
      around.set(cluster[words[index]], (around.get(cluster[words[index]]) ?? 0) + counts[index]);
  }
  return around;
}

function neighbours(text: Uint32Array, wordCount: number, offset: 1 | -1): Neighbours {
  const first = offset === 1 ? 0 : 1;
  const pairs = new Float64Array(text.length - 1).map(
    (_, index) => text[first + index] * wordCount + text[first + index + offset],
  );
  pairs.sort();
  const bounds = new Uint32Array(wordCount + 1);
  const words: number[] = [];
  const counts: number[] = [];
  pairs.forEach((pair, index) => {
    if (pair === pairs[index - 1]) counts[counts.length - 1]++;
    else {
      words.push(pair % wordCount);
      bounds[Math.floor(pair / wordCount) + 1] = counts.push(1);
    }
  });
  for (let word = 1; word <= wordCount; word++) bounds[word] ||= bounds[word - 1];
  return { bounds, words: Uint32Array.from(words), counts: Uint32Array.from(counts) };
}
