/** As in src/hash.ts: trained models hold these hashes. */
export function mix(hash: i32, value: i32): i32 {
  const product = (hash ^ value) * 0x9e3779b1;
  return (product ^ (product >>> 15)) + 0x7f4a7c15;
}
