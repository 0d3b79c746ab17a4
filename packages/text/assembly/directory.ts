// See `HashedTable`. In JavaScript this loop would run before it is compiled, and cost each command several milliseconds.

export let hashes: StaticArray<u32> = [];
export let directory: StaticArray<i32> = [];

export function indexHashes(): void {
  directory = new StaticArray<i32>(0x10001);
  for (let entry = 0; entry < hashes.length; entry++) directory[(hashes[entry] >> 16) + 1]++;
  for (let top = 1; top < directory.length; top++) directory[top] += directory[top - 1];
}
