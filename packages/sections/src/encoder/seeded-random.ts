/** Numbers in [0, 1) from Marsaglia's xorshift, so that training gives the same model each time. */
export function seededRandom(seed: number): () => number {
  const state = Int32Array.of(Math.imul(seed, 0x9e3779b1) | 1);
  return () => {
    state[0] ^= state[0] << 13;
    state[0] ^= state[0] >>> 17;
    state[0] ^= state[0] << 5;
    return (state[0] >>> 8) / 2 ** 24;
  };
}

export function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}
